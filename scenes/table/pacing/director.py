"""Showing a session's events one by one, at a pace that people can follow."""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING

from game.core import events
from game.core.actions import Play
from game.core.claim import sure_line
from game.core.events import Event
from game.core.rules import Rules
from game.core.state import Phase
from game.language import _
from game.live.computer_seats import ComputerSeats
from game.live.session import ShownView
from game.talk.moods import ponders
from game.words.narration import sentence
from game.words.readout import read_hand, why_not_over
from scenes.kit.motion import IN_CUBIC
from scenes.table.layout import TableOverrides, hand_is_scored, pile_of
from scenes.table.pacing import moments
from scenes.table.pacing.moments import Banner, Script, announce
from scenes.table.sprites import Motion

if TYPE_CHECKING:
    from scenes.table.table import Table

PACE = {"slow": 0.65, "normal": 1.0, "fast": 1.9, "instant": 1000.0}
HURRY = 6
COMPUTER_TURN = 0.45
PONDERING = 0.4  # longer, now and then
HANDS_SHOWN = 2.6  # before a hand that is as good as over plays itself out
WIDOW_SHOWN = 2.65
WIDOW_READING = 1.2  # real seconds, at any speed, for a widow that a computer is about to take

LEAP = Motion(0.36)  # to any other point of the game
MOTIONS: dict[type, Motion] = {
    events.CardPlayed: Motion(0.24, arc=0.07, sound="snap"),
    events.TrickWon: Motion(0.28, IN_CUBIC, sound="sweep"),
    events.Discarded: Motion(0.32, apart=0.04, sound="slide"),
}


class Director:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.computers = ComputerSeats(table.session, table.stage.worker)
        self.reset()

    def reset(self) -> None:
        """Drop whatever was being shown."""
        self._script: Script | None = None
        self._wait = 0.0
        self._pause = self._turn_seconds()  # until the computer whose turn it is may move
        self._hurried = False
        self.dealing = False
        self.foregone = False  # no choice can change the score, so playing the rest out is on offer
        self.claimed = False  # the rest of the hand plays itself, quickly
        self.resting = hand_is_scored(self.table.view)  # on a score, until the player goes on

    @property
    def idle(self) -> bool:
        """Whether the table shows the game as it stands."""
        return self._script is None and not self.table.session.pending_events

    @property
    def pace(self) -> float:
        quick = self._hurried or self.claimed or self.table.session.stand_in
        return PACE[self.table.stage.settings.speed] * (HURRY if quick else 1)

    @property
    def pondering(self) -> bool:
        """It ends with the pause, however long a search takes: that would tell how hard the choice is."""
        return self.idle and self._pause > 0 and not self.table.mode.holds and ponders(self.table.view)

    def _turn_seconds(self) -> float:
        if self.table.view.phase in (Phase.TRUMP, Phase.DISCARD):
            return 0  # the widow and the banners have given it time
        return COMPUTER_TURN + PONDERING * ponders(self.table.view)

    def deal_out(self) -> None:
        """Gather the cards, and deal them to where the game stands."""
        self.resting, self._script = False, self._deal(self.table.session.shown_view)
        self._advance()

    def hurry(self) -> None:
        self._hurried = not self.idle

    def update(self, dt: float) -> bool:
        """Returns whether the game is moving on by itself."""
        session = self.table.session
        self.computers.think()
        if self._script:
            self._wait -= dt * self.pace
            if self._wait <= 0:
                self._advance()
        elif self.resting:
            return False
        elif not self.table.stage.home.caught_up:
            return True  # an action is shown once it is stored, so a kill loses at most the last
        elif session.pending_events:
            self._script = chain(
                self._heard(),
                self._show(*session.pending_events.popleft()),
                self._heard(),
                self._spare_clicks(),
            )
            self._advance()
        elif self.table.mode.holds:
            return False
        elif self.table.view.phase is Phase.DEAL:
            session.deal()
        elif self.computers.level:
            self._pause -= dt * self.pace
            if self._pause <= 0:
                self._computer_moves()
        else:
            return False
        return True

    def _advance(self) -> None:
        assert self._script
        wait = next(self._script, None)
        if wait is None:
            self._script, self._hurried, self._pause = None, False, self._turn_seconds()
        else:
            self._wait = wait

    def _heard(self) -> Script:
        """The table waits for speech. A key or a click ends the speech, and so the wait."""
        while self.table.stage.speech.busy:
            yield 0

    def _computer_moves(self) -> None:
        stood_in = self.computers.stood_in
        self.computers.move()
        if self.computers.stood_in > stood_in:
            self.table.tell(_("The computer’s thinking was cut short, so it made that move at Club level."))

    def _show(self, event: Event, shown_view: ShownView) -> Script:
        table, play = self.table, self.table.stage.audio.play
        if isinstance(event, events.HandScored):  # before any word or face gives the verdict away
            self.claimed = self.foregone = False
            yield 0.3
            yield from moments.discard_turned_over(table, event.result)
            yield from self._heard()
        words = sentence(event, shown_view.view, table.names, not table.has_human)
        table.mode.heard(event, shown_view)
        rushed = self.claimed or table.session.stand_in
        if not (rushed and isinstance(event, events.CardPlayed | events.TrickWon)):
            table.stage.say(words)
        table.faces.heard(event, shown_view.view)
        match event:
            case events.Dealt():
                yield from self._deal(shown_view)
            case events.BidMade() | events.Passed() | events.Held():
                table.show(shown_view)
                play("click")
                yield 0.3
            case events.ThrownIn():
                yield from announce(table, Banner(words), 1.8)
                table.show(shown_view, Motion(0.35, sound="sweep"))
                yield 0.4
            case events.WidowTaken(seat):
                yield from self._take_widow(shown_view, mine=seat == table.me)
            case events.Discarded():
                table.show(shown_view, MOTIONS[events.Discarded])
                yield 0.45
            case events.CardPlayed(_, card) if card in shown_view.view.rules.specials:
                yield from moments.rook_falls(table, shown_view)
            case events.CardPlayed():
                table.show(shown_view, MOTIONS[events.CardPlayed])
                yield 0.24
            case events.PartnerRevealed():
                before = table.view
                table.show(shown_view, Motion(0.4))
                table.tell(words, aloud=False)
                yield 1.0
                yield from moments.deciding_trick(table, before)
            case events.TrickWon(trick, points):
                yield 0.75
                before = table.view
                table.show(shown_view, MOTIONS[events.TrickWon])
                yield 0.28
                if points:
                    table.effects.gain(pile_of(table.geometry, table.view, trick.winner), points)
                yield from moments.deciding_trick(table, before)
            case events.HandScored():
                self.resting = True
                table.show(shown_view, Motion(0.35))
            case events.GameOver():
                table.show(shown_view)
            case events.AuctionWon(seat) if seat != table.me and _widow_is_shown(shown_view.view.rules):
                table.show(shown_view)  # its banner goes with the widow's
            case events.AuctionWon(seat) | events.TrumpNamed(seat) | events.Called(seat):
                mine = seat == table.me
                table.show(shown_view, keep=isinstance(event, events.TrumpNamed))
                yield from announce(self.table, Banner(words), 0.0 if mine and shown_view.view.trump else 1.1)

    def _spare_clicks(self) -> Script:
        """Play what needs no thought. Only an event leads here, so a step back is never played on again."""
        table, session, view = self.table, self.table.session, self.table.view
        if session.pending_events or view.phase is not Phase.PLAY or not table.has_human or session.stand_in:
            return
        if table.mode.holds or not table.mode.plays_itself:
            return
        mine = view.to_act == view.seat
        if len(view.tricks) == view.rules.hand_size - 1:
            if mine:
                yield COMPUTER_TURN
                session.act(Play(view.hand[0]))
        elif not table.stage.settings.always_play_out:
            if mine and not self.foregone and (yield from session.is_foregone()):
                self.foregone = True
                table.tell(_("No card can change the score now."), aloud=False)
        elif view.to_act is not None and session.computer_claims:
            yield from self._play_out(_("{name} takes the rest.").format(name=table.names[view.to_act]))
        elif (mine or not view.trick.cards) and (yield from session.is_foregone()):
            yield from self._play_out(_("No card can change the score now."))

    def claim(self) -> None:
        self._script = self._play_out(
            _("The rest are yours.") if sure_line(self.table.view) else _("No card can change the score now.")
        )
        self._advance()

    def _play_out(self, words: str) -> Script:
        self.table.show(self.table.session.play_out(), LEAP)
        self.table.notice = ""
        self.table.stage.audio.play("flip")
        self.table.stage.say(words)
        yield from announce(self.table, Banner(words), HANDS_SHOWN)
        self.claimed = True

    def _deal(self, shown_view: ShownView) -> Script:
        table = self.table
        self.dealing = True
        table.show(shown_view, Motion(0.3), TableOverrides(gathered=True))
        table.stage.audio.play("shuffle")
        yield 0.55
        dealing = min(1.25, 0.03 * len(shown_view.view.rules.deck))
        table.show(
            shown_view,
            Motion(0.3, apart=dealing / len(shown_view.view.rules.deck), sound="slide"),
            TableOverrides(unseen=True),
        )
        yield dealing + 0.3
        table.show(shown_view)
        table.stage.audio.play("flip")
        table.stage.say(read_hand(table.hand))
        yield 0.3
        yield from self._heard()
        self.dealing = False
        if table.has_human and (reason := why_not_over(shown_view.view)):
            table.tell(reason)

    def _take_widow(self, shown_view: ShownView, mine: bool) -> Script:
        table, view = self.table, shown_view.view
        if len(view.widow) == view.rules.widow:
            table.show(table.shown_view, Motion(0.3), TableOverrides(widow_up=view.widow))
            table.stage.audio.play("flip")
            seconds = 1.6 if mine else max(WIDOW_SHOWN, WIDOW_READING * self.pace * table.has_human)
            if not _widow_is_shown(view.rules):
                words = _("Only the bidder sees the widow.")
            elif mine or view.bidder is None:
                words = _("Everyone sees the widow.")
            else:
                words = sentence(
                    events.AuctionWon(view.bidder, view.bid), view, table.names, not table.has_human
                )
            yield from announce(table, Banner(words), seconds)
        table.show(shown_view, Motion(0.34, apart=0.04, sound="slide"))
        yield 0.35


def _widow_is_shown(rules: Rules) -> bool:
    return rules.widow > 0 and rules.widow_shown == "all"
