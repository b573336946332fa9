from scenes.help.howto_page import illustration
from tests.support.tables import rules


def test_the_last_picture_names_the_target_only_where_it_ends_the_game():
    assert illustration(rules(target=450), "game").said == ("Game is 450",)
    assert illustration(rules(hands=8), "game").said == ("8 hands",)
