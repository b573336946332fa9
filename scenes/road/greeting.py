"""Arriving at a place: its hosts greet the player, and the next game of the match begins here."""

from pygame import Event

from game.contests import road_words
from game.contests.road import TABLES, hosts, players_at
from game.core.state import Public
from game.language import _
from game.live.lineup import regular_of
from game.stats.memories import history
from game.talk.conversation import HEARD, Conversation, Memory
from game.talk.moods import MOODS
from scenes.kit.dialog import Dialog
from scenes.road import match, position
from scenes.road.place_scene import PlaceButton, PlaceScene, Saying
from scenes.stage import Stage

CHAIRS = (420, 760), (1500, 760)


class GreetingScene(PlaceScene):
    def __init__(self, stage: Stage, place: str, partner: str = "") -> None:
        super().__init__(stage, place)
        self.place, self._picked = place, partner
        self._stood: object = None  # how the match stood when the hosts last began to speak
        self._has_played = False

    def build(self) -> None:
        stage, table = self.stage, TABLES.index(self.place) + 1
        self._elsewhere = position.match_elsewhere(stage, table)
        self.road = road = position.road_now(stage).at(table)
        game = None if self._elsewhere else position.game_in_progress(stage, road)
        self._rules = game.rules if game else stage.settings.rules
        self.partner = position.partner_in(game, road, self._rules, self._picked)
        self.chairs = dict(zip(map(regular_of, hosts(self.place, self.partner)), CHAIRS, strict=True))
        self.title = road_words.place_name(self.place)
        self.subtitle = road_words.match_line(road)
        give_up = [PlaceButton("give up", _("Give up the match"), self._ask_to_give_up)]
        self.choices(
            PlaceButton("back", _("Back"), self.back),
            *give_up * bool(game or road.in_a_match),
            PlaceButton("play", road_words.next_move(road, bool(game)), self.play),
        )
        stage.audio.loop(self.place)
        if self._stood != (road, self.partner):
            self._stood = road, self.partner
            self._greet()

    def _greet(self) -> None:
        host, words = road_words.greeting(self.road, self._has_played)
        seen_off = self._has_played and not self.road.in_a_match
        self.recite([Saying(list(self.chairs)[host], words, "calm" if self.road.in_a_match else "glad")])
        stage = self.stage
        remembers = stage.settings.table_talk and not (seen_off or stage.home.failure)
        self._history = stage.worker.ask(history, stage.home.whose, self._rules) if remembers else None

    @property
    def _keepsake_is_due(self) -> bool:
        """Then this scene gives way to the map, which shows it."""
        return self.stage.home.get(position.KEEPSAKE_DUE) in TABLES

    def handle(self, event: Event) -> bool:
        return self._keepsake_is_due or super().handle(event)

    def update(self, dt: float) -> bool:
        if self._keepsake_is_due:
            self.stage.close()
            return True
        if self._history and self._history.done:
            self._remember()
        return super().update(dt)

    def _remember(self) -> None:
        """Add what the hosts recall of the player to their greeting."""
        assert self._history
        home, rules = self.stage.home, self._rules
        players = map(regular_of, players_at(self.place, self.partner, rules))
        regulars = tuple(regular if regular in self.chairs else "" for regular in players)
        talk = Conversation(regulars, 0, home.get(HEARD) or Memory())
        talk.history, self._history = self._history.answer, None
        if remarks := talk.greeting(Public(rules, 0, ())):
            home.put(HEARD, "", talk.memory)
        self.script += [
            Saying(regulars[it.seat], it.words, MOODS.get(it.cue.occasion, "calm")) for it in remarks
        ]

    def play(self) -> None:
        if self._elsewhere:
            self._ask_to_give_up()
        else:
            self._has_played, self.focus_name = True, None
            match.sit_down(self.stage, self.road, self.partner)

    def _ask_to_give_up(self) -> None:
        title = _("Give up the match at {place}?").format(
            place=road_words.place_within(self._elsewhere or self.place)
        )
        words = _(
            "It counts as a match lost. You keep your place on the road, and can try again at any time."
        )
        self.stage.push(
            Dialog(self.stage, title, words, [(_("Keep playing"), None), (_("Give up"), self._give_up)])
        )

    def _give_up(self) -> None:
        here = not self._elsewhere
        match.give_up(self.stage)
        self._has_played = here
        self.rebuild()
        if not here:
            self.play()

    def leave(self) -> None:
        if self._history:
            self._history.cancel()
        self.stage.audio.loop("")
