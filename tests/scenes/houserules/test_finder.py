import pygame

from game.formats.rulefile import presets
from game.storage.rulebook import Rulebook
from scenes import routes

ONES_HIGH = list(enumerate(("pairs", "all", "no", "high", "14", "none", "bidder")))


def asked(player, *clicks):
    you = player()
    routes.house_rules(you.app)
    for name in ("find", *clicks):
        you.click(name)
    return you


def test_seven_replies_lead_to_a_named_set_and_to_the_table(player, home):
    you = asked(player, *ONES_HIGH)
    assert "You play Ones High" in you.words
    you.click("name")
    you.type("Nana’s")
    you.click("play")
    rules = you.table.view.rules
    assert (rules, rules.name) == (presets()["one-high"], "Nana’s")
    assert Rulebook(home).sets[0].rules == home.load_settings().rules == rules


def test_by_keyboard_each_question_is_spoken_and_going_back_keeps_the_reply(player):
    you = asked(player)
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_ESCAPE):
        you.key(key, pause=0.7)
    assert you.scene.spoken == "Question 2 of 7. Are the 1s in your deck?"
    assert you.scene.focused.spoken == "Yes, and they beat the 14s, chosen"


def test_the_rules_that_were_found_are_refined_in_the_editor(player, home):
    you = asked(player, *ONES_HIGH, "refine", ("tab", "bidding"))
    you.scene.focus_name = "hold"
    you.key(pygame.K_RIGHT)
    you.click("use")
    assert you.at == "rules" and (you.app.settings.rules.hold, you.app.settings.rules.total_points) == (
        True,
        180,
    )
