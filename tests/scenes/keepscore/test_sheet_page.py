import pygame
from msgspec.structs import replace

from game.keepscore.ledger import Account, ledger, stored_sheets
from game.keepscore.lines import HandLine
from game.keepscore.sheet import SHEETS, Person, Tally
from game.storage import backup, import_export
from game.storage.home import Home
from game.storage.merge import merge
from game.storage.players import Player
from tests.support.sheets import sheet_of
from tests.support.store import reopened, stored
from tests.support.tables import rules

GAME = ((0, 90, 15), (3, 95, 40), (2, 100, 0), (1, 85, 45), (0, 80, 30))


def on_disk(home):
    return list(reopened(home).all(SHEETS).values())


def press(me, *names):
    for name in names:
        me.click(name)


def resumed(player, home, *lines):
    home.put(SHEETS, "tonight", sheet_of(rules(), *(HandLine(*line) for line in lines)))
    me = player()
    press(me, "real_cards", "score")
    return me


def test_a_whole_game_is_scored_by_touch_alone(player, home):
    for name in ("Ann", "May", "Joe"):
        home.add_player(name)
    me = player(rules=rules(target=400))
    me.by_finger = True
    press(me, "real_cards", "score", *(("known", name) for name in ("Ann", "May", "Joe")), ("seat", 3))
    press(me, *"earl", "done", "start")
    for count, (bidder, bid, taken) in enumerate(GAME, 1):
        taps = [("bidder", bidder), *str(bid), *str(taken), "write"]
        press(me, *taps)
        assert len(taps) < 10 and len(on_disk(home)[0].lines) == count
    assert "Ann and Joe win!" in me.words and Tally(on_disk(home)[0]).totals[:2] == (400, -135)
    assert not stored(home) and home.tally == (0, 0)
    me.click("again")
    assert "May deals" in me.words and len(on_disk(home)) == 2


def test_a_whole_game_is_scored_by_keyboard_and_speech(player, ear):
    me = player(rules=rules(target=400), speech=True)

    def keys(text):
        for letter in text:
            me.key(pygame.K_RETURN if letter == "\n" else ord(letter), unicode=letter.strip())
        return ear.listen(me)

    while me.scene.focus_name != "real_cards":
        me.key(pygame.K_TAB)
    assert "First dealer" in keys("\n\n")
    for name in ("Ann", "May", "Joe", "Earl"):
        me.type(name)
        keys("\n")
    assert "Ann deals Who won the bid? Ann, 1" in keys("\n")
    assert "At how much? Bids go from 70 to 120." in keys("1")
    assert "What did May and Earl take? The bidders need 90." in keys("90")
    assert "No cards and tricks add up to that" in keys("13\n")
    assert "Ann and Joe, 105, 295 to go. May and Earl, 15, 385 to go. May deals" in keys("15\n")
    assert "May and Earl took 80, 15 short, and are set." in keys("49540\n")
    assert "Ann and Joe win!" in keys("31000\n28545\n18030\n")


def test_a_sheet_resumes_at_the_next_launch_and_keeps_the_screen_awake(player, home):
    me = resumed(player, home, *GAME[:1])
    press(me, ("bidder", 3), *"9540", "write")
    assert not pygame.display.get_allow_screensaver()
    me.click("back")
    assert pygame.display.get_allow_screensaver()
    me = player(home=reopened(home))
    press(me, "real_cards")
    assert "Ann and Joe 145, May and Earl −80" in me.words
    me.click("score")
    assert "Joe deals" in me.words


def test_any_line_can_be_corrected_or_removed(player, home):
    me = resumed(player, home, *GAME[:3])
    press(me, ("line", 1), "Correct", "others", *"95", "write")
    assert on_disk(home)[0].lines[1] == HandLine(3, 95, 25)
    press(me, ("line", 0), "Remove", "more", "Penalty", ("offender", 1), *"40", "write", "dealer")
    assert (Tally(on_disk(home)[0]).totals[:2], "Earl deals" in me.words) == ((145, 55), True)


def test_esc_drops_a_half_entered_hand_before_it_leaves(player, home):
    me = resumed(player, home)
    press(me, ("bidder", 1), "9", "back")
    assert me.at == "sheet" and not me.scene.questions.draft.answers
    me.click("back")
    assert me.at == "real_cards"


def test_an_empty_seat_and_a_name_used_twice_are_refused(player, home):
    me = resumed(player, home)
    press(me, "back", "new", ("known", "Joe"), "start")
    assert "Every seat needs a name." in me.words
    press(me, "OK", ("seat", 2))
    me.type(" ANN")
    me.click("start")
    assert "Ann is in two seats" in me.words


def test_the_ledger_follows_a_new_name_is_backed_up_and_is_exported(player, home, tmp_path, monkeypatch):
    ann = home.add_player("Ann")
    me = resumed(player, home)
    press(me, "back", "new", "start", ("bidder", 0), *"9015", "write")
    home.update_player(Player(ann.id, "Annie", joined=ann.joined))
    backup.write(home.copy(), tmp_path / "ours.backup")
    with (other := Home(tmp_path / "other")).changing() as db:
        merge(db, backup.Backup(tmp_path / "ours.backup").rows())
    assert Account("Annie", made=1) in ledger(stored_sheets(other).values()).people
    other.close()
    monkeypatch.setattr(import_export, "places", lambda: [("Here", tmp_path)])
    press(me, "ledger", "export", "save")
    assert '"Annie and Joe",0,0,1,0' in next(tmp_path.glob("*.csv")).read_text("utf-8-sig")


def test_deleting_the_open_game_from_the_ledger_closes_its_sheet(player, home):
    me = resumed(player, home, *GAME[:1])
    press(me, "ledger", "games", ("row", 0), "Delete", "Delete")
    assert me.at == "real_cards" and not on_disk(home)


def test_an_argument_is_settled_by_the_rules_of_the_sheet_in_progress(player, home):
    tonight = rules(min_bid=100, target=500)
    home.put(SHEETS, "tonight", sheet_of(tonight))
    me = player()
    press(me, "real_cards", "argument")
    assert me.scene.argument.view.rules == tonight != me.app.settings.rules


def test_both_sides_names_are_laid_out_alike(player, home):
    sheet = sheet_of(rules())
    names = "Al", "Bo", "Great-Grandma Josephine", "Ed"
    people = tuple(Person(name, "") for name in names)
    home.put(SHEETS, "tonight", replace(sheet, people=people))
    me = player()
    press(me, "real_cards", "score")
    assert "Bo and Ed" not in me.words and me.words.splitlines().count("Ed") == 2


def test_after_a_known_name_the_next_can_be_typed(player, home):
    home.add_player("Ann")
    me = player()
    press(me, "real_cards", "score", ("known", "Ann"))
    me.type("Bud")
    me.key(pygame.K_RETURN)
    assert me.scene.names[:2] == ["Ann", "Bud"] and me.scene.focus_name == ("seat", 2)
    me.wait(1)
    press(me, ("known", "Ann"))
    assert (me.scene.names[0], me.scene.focus_name) == ("", ("seat", 0))
