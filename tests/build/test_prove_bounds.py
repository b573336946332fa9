from environment import project
from prove_bounds import lowest


def test_everything_that_a_player_installs_has_a_bound_to_try():
    wanted = [*project()["project"]["dependencies"], *project()["build-system"]["requires"]]
    assert [line for line in wanted if "==" not in lowest(line).partition(";")[0]] == []
    assert lowest("pygame-gui>=0.6.14,<0.7; os_name == 'nt'") == "pygame-gui==0.6.14; os_name == 'nt'"
