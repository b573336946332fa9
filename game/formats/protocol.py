"""The bot protocol: a view as a request, and a request as a view."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from game.core.actions import Action, Discard, Play, Redeal
from game.core.cards import Cards
from game.core.counting import Count
from game.core.legal import check, check_in_deck, check_phase, legal_notation, playable_on
from game.core.state import Phase
from game.core.turns import take_turn
from game.core.view import AGREEMENTS, Agreement, View
from game.errors import BadInput, excerpt
from game.formats.notation import parse_action, parse_card
from game.formats.reading import plain_word
from game.formats.record import at_action, read_actions, read_hands_played, read_scores, read_seat
from game.formats.rulefile import rules_from, table_of
from game.language import _

LONGEST_LINE = 1_000_000  # bytes; a real request is under 5,000


def request_of(view: View) -> dict[str, Any]:
    """All that the seat to act may know, and nothing else."""
    own = view.seat == view.bidder
    actions = (
        Discard(view.discard) if own and isinstance(action, Discard) else action for __, action in view.turns
    )
    return {
        "rules": table_of(view.rules),
        "seat": view.seat,
        "dealer": view.dealer,
        "scores": list(view.scores),
        **({"hands_played": view.hands_played} if view.rules.hands else {}),
        "hand": list(map(str, view.hand)),
        "widow": list(map(str, view.widow)),
        "actions": list(map(str, actions)),
        "phase": view.phase.value,
        "legal": legal_notation(view, view.hand),
        **({} if view.agreements is None else {"agreements": list(view.agreements)}),
    }


def view_from(request: dict[str, Any]) -> View:
    """The view that a request describes. Raises `BadInput` if no deal could have led to it."""
    rules = rules_from({} if request.get("rules") is None else request["rules"])
    dealer = read_seat(rules, request, "dealer")
    view = View(
        rules,
        dealer,
        read_scores(rules, request),
        hands_played=read_hands_played(rules, request),
        phase=Phase.BID,
        to_act=rules.first_speaker(dealer),
        seat=read_seat(rules, request, "seat"),
        hand=tuple(sorted(map(parse_card, _texts(request, "hand")))),
        widow=tuple(map(parse_card, _texts(request, "widow"))) if request.get("widow") is not None else (),
        agreements=_agreements(request),
    )
    check_in_deck(rules, view.hand)
    check_in_deck(rules, view.widow)
    for number, action in enumerate(read_actions(request), 1):
        try:
            view = _after(view, action)
        except BadInput as error:
            raise at_action(number, str(action), error) from error
    _check_turn(view, request)
    check_possible(view)
    if request.get("legal") is not None:
        _check_legal(view, _texts(request, "legal"))
    return view


def check_possible(view: View) -> None:
    """Raise `BadInput` if no deal could give a seat these cards after these turns."""
    _check_cards(view)
    if view.phase is Phase.PLAY:
        _check_tricks(view)


def _texts(request: dict[str, Any], key: str) -> list[str]:
    texts = request.get(key)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BadInput(_('The "{key}" must be a list of texts in quotation marks.').format(key=key))
    return texts


def _agreements(request: dict[str, Any]) -> tuple[Agreement, ...] | None:
    if request.get("agreements") is None:
        return None
    keys = {plain_word(text): text for text in _texts(request, "agreements")}
    for key, text in keys.items():
        if key not in AGREEMENTS:
            reason = _('{key} is not one of the "agreements" ({keys}).')
            raise BadInput(reason.format(key=excerpt(text), keys=", ".join(AGREEMENTS)))
    return tuple(key for key in AGREEMENTS if key in keys)


def _after(view: View, action: Action) -> View:
    if view.to_act is None or isinstance(action, Redeal):
        raise BadInput(_("The hand is over, so there is nothing to decide."))
    check_phase(view, action)
    if isinstance(action, Discard):
        view, action = _discarded(view, action.cards)
    elif isinstance(action, Play):
        check_in_deck(view.rules, (action.card,))
    else:
        check(view, (), action)
    return [after for __, after in take_turn(view, action)][-1]


def _discarded(view: View, cards: Cards) -> tuple[View, Discard]:
    """The view with the discard that this seat saw, and the discard as the table saw it."""
    rules, cards = view.rules, tuple(sorted(cards))
    check_in_deck(rules, cards)
    shown = view.face_up(cards)
    if view.to_act == view.seat:
        check(view, cards + view.hand, Discard(cards))
    elif cards != shown or len(cards) > rules.widow:
        raise BadInput(_("Another seat's discard may list only the cards that were shown face up."))
    return replace(view, discard=cards), Discard(shown)


def _check_turn(view: View, request: dict[str, Any]) -> None:
    if view.to_act is None:
        raise BadInput(_("The hand is over, so there is nothing to decide."))
    if view.to_act != view.seat:
        reason = _("After these actions seat {to_act} is to act, not seat {seat}.")
        raise BadInput(reason.format(to_act=view.to_act, seat=view.seat))
    phase = request.get("phase")
    if phase is not None and not (isinstance(phase, str) and phase.strip().lower() == view.phase):
        reason = _('After these actions the "phase" is {phase}, not {value}.')
        raise BadInput(reason.format(phase=view.phase, value=excerpt(phase)))


def _check_cards(view: View) -> None:
    rules, bidding = view.rules, view.seat == view.bidder and view.widow_taken
    check_in_deck(rules, view.hand + view.played + view.discard)
    if len(view.hand) != view.cards_held(view.seat):
        reason = _('After these actions the size of the "hand" is {expected}, not {size}.')
        raise BadInput(reason.format(expected=view.cards_held(view.seat), size=len(view.hand)))
    whole = bidding or (view.widow_taken and rules.widow_shown == "all")
    seen = rules.widow if whole else min(rules.widow, int(rules.widow_shown == "top"))
    if view.widow and len(view.widow) != seen:
        reason = _('This seat has seen {expected} of the cards in the "widow", not {size}.')
        raise BadInput(reason.format(expected=seen, size=len(view.widow)))
    holders = {action.card: seat for seat, action in view.turns if isinstance(action, Play)}
    holders |= dict.fromkeys(view.hand, view.seat)
    if (
        view.called
        and not rules.call_own
        and (view.called in view.widow or holders.get(view.called) == view.bidder)
    ):
        raise BadInput(_("The bidder may not call a card in their own hand or discard."))
    for card in view.widow:
        if card in view.discard:
            continue
        holder = holders.get(card)
        if holder != view.seat if bidding else holder is not None and not _took_widow(view, holder):
            raise BadInput(_("{card} is from the widow, so it must go to the bidder.").format(card=card))


def _took_widow(view: View, seat: int) -> bool:
    return view.widow_taken and seat == view.bidder


def _check_tricks(view: View) -> None:
    """Each card must have followed suit, and the cards still out must fit into the other hands."""
    rules, count = view.rules, Count(view)
    later: list[Cards] = [view.hand if seat == view.seat else () for seat in rules.seats]
    for seats, cards, __ in reversed((*view.tricks, view.trick)):
        for seat, card in zip(seats, cards, strict=True):
            if card not in playable_on(view, cards[0], (card, *later[seat])):
                reason = _("Seat {seat} played {card} when it could have followed the color led.")
                raise BadInput(reason.format(seat=seat, card=card))
            later[seat] += (card,)
    others = [seat for seat in rules.seats if seat != view.seat]
    homes = Counter(
        sum(1 << seat for seat in others if count.may_hold(seat, card))
        for cards in count.out.values()
        for card in cards
    )
    # A card that the discard would have shown, or that was called from outside it, must be in a hand.
    out = tuple(card for cards in count.out.values() for card in cards)
    held = {*view.face_up(out), *(card for card in out if card == view.called and not rules.call_own)}
    bound = Counter(sum(1 << seat for seat in others if count.may_hold(seat, card)) for card in held)
    for group in range(1 << rules.players):
        room = sum(view.cards_held(seat) for seat in others if group >> seat & 1)
        if room > sum(cards for home, cards in homes.items() if home & group):
            raise BadInput(_("No deal fits these actions: too few cards are left for the other hands."))
        if room < sum(cards for home, cards in bound.items() if not home & ~group):
            raise BadInput(_("No deal fits these actions: a card is neither in a hand nor in the discard."))


def _check_legal(view: View, texts: list[str]) -> None:
    parse = parse_card if view.phase is Phase.DISCARD else parse_action
    given, legal = [str(parse(text)) for text in texts], legal_notation(view, view.hand)
    if set(given) != set(legal):
        raise BadInput(_('The "legal" list must be: {legal}.').format(legal=", ".join(legal)))
