"""The habits that a partner can rely on. They narrow the choice before anything is weighed."""

from game.core.cards import ROOK, Card, NoTrump
from game.core.counting import Count
from game.core.legal import playable


def habitual_cards(count: Count, among: list[Card] | None = None) -> list[Card]:
    """The cards that break no habit, weakest first: of all the legal ones, or `among` these."""
    view = count.view
    cards = sorted(among or playable(view, view.hand), key=count.ranking.power.__getitem__)
    for habit in _FOLLOWING if view.trick.cards else _LEADING:
        cards = habit(count, cards) or cards
    return cards


def conventional_cards(count: Count) -> list[Card]:
    """The legal cards that keep the conventions on leads."""
    cards = list(playable(count.view, count.view.hand))
    return cards if count.view.trick.cards else _lead_as_expected(count, cards) or cards


def _lead_no_bare_counter(count: Count, cards: list[Card]) -> list[Card]:
    """Do not open with a big counter that may lose, or lead a Rook that can be captured."""
    view, rules = count.view, count.view.rules
    opening = len(view.tricks) < 2

    def is_bare(card: Card) -> bool:
        big = 24 * rules.points[card] > rules.total_points or (card.rank == 10 and rules.points[card] > 0)
        return not count.is_top(card) and (card in rules.specials or (opening and big))

    return [card for card in cards if not is_bare(card)]


def _lead_as_expected(count: Count, cards: list[Card]) -> list[Card]:
    """A defender does not lead trump. The bidder's partner leads it or a top card while rivals have some."""
    view, trumps = count.view, count.mine[count.trump]
    if not view.with_bidder(view.seat) or isinstance(count.trump, NoTrump):
        return [card for card in cards if card not in trumps]
    if view.seat == view.bidder or not any(map(count.may_have_trump, count.rivals())):
        return cards
    expected = [*trumps, *_for_partner_to_trump(count, cards)]
    return [card for card in cards if card in expected or card.rank == count.ranking.ranks[-1]]


def _for_partner_to_trump(count: Count, cards: list[Card]) -> list[Card]:
    """Lead a color that a partner has shown out of and may trump, if every rival may still follow."""
    view, suit = count.view, count.ranking.suit
    partners = [seat for seat in view.rules.seats if seat != view.seat and view.with_me(seat)]
    colors = {color for seat in partners if count.may_have_trump(seat) for color in count.voids[seat]}
    safe = [color for color in colors if not any(count.is_void(seat, color) for seat in count.rivals())]
    return [card for card in cards if suit[card] in safe]


def _draw_trump(count: Count, cards: list[Card]) -> list[Card]:
    """On the bidder's side, lead trump from strength while a rival may have some, and then stop."""
    view, trumps = count.view, count.mine[count.trump]
    if (
        not trumps
        or not view.with_bidder(view.seat)
        or len(view.hand) <= 2
        or isinstance(count.trump, NoTrump)
    ):
        return cards
    if not any(count.may_have_trump(seat) for seat in count.rivals()):
        return [card for card in cards if card not in trumps]
    # With fewer, the bidder may need the top trump for the last trick, or to get back in.
    to_spare = len(trumps) >= (3 if view.seat == view.bidder else 2)
    top = count.is_top(trumps[0]) and to_spare
    long = len(trumps) > len(count.out[count.trump]) > 1 and any(
        not view.rules.points[card] for card in trumps
    )
    return [card for card in cards if card in trumps] if top or long else cards


def _bank_a_low_rook(count: Count, cards: list[Card]) -> list[Card]:
    """A Rook that could be drawn and captured goes on a safe trick, and never on a lost one."""
    view, trumps = count.view, count.mine[count.trump]
    if ROOK not in cards or not view.rules.points[ROOK]:
        return cards
    takes = count.ranking.beats(ROOK, view.trick.best)
    if not takes and _is_lost(count):
        return [card for card in cards if card != ROOK]
    safe = (
        count.is_sure(ROOK) if takes else view.with_me(view.trick.winner) and count.is_sure(view.trick.best)
    )
    hunters = [
        card for card in count.above(ROOK) if any(count.may_hold(seat, card) for seat in count.rivals())
    ]
    exposed = len(hunters) >= len(trumps) or (hunters and not view.with_bidder(view.seat))
    return [ROOK] if safe and exposed else cards


def _feed_partner(count: Count, cards: list[Card]) -> list[Card]:
    """Give partner's safe trick a counter, but keep one that is likely to win a trick of its own."""
    view, suit, points = count.view, count.ranking.suit, count.view.rules.points
    if not view.with_me(view.trick.winner) or not count.is_sure(view.trick.best):
        return cards
    led = suit[view.trick.cards[0]]
    free = [card for card in cards if suit[card] is led or suit[card] is not count.trump]
    spare = [card for card in free if not count.is_top(card) or _will_be_trumped(count, card)]
    most = max((points[card] for card in spare), default=0)
    richer = [card for card in free if points[card] > most and suit[card] is not count.trump]
    return [card for card in cards if card in richer or (card in spare and points[card] == most)]


def _will_be_trumped(count: Count, card: Card) -> bool:
    """Late in the hand, a defender's side winner meets a bidder who has little left but trumps."""
    view = count.view
    assert view.bidder is not None
    return (
        count.ranking.suit[card] is not count.trump
        and view.with_bidder(view.seat) is False
        and len(count.out[count.trump]) > 1
        and count.may_have_trump(view.bidder)
        and (
            2 * len(view.hand) < view.rules.hand_size or count.is_void(view.bidder, count.ranking.suit[card])
        )
    )


def _is_lost(count: Count) -> bool:
    """Whether a rival has the trick, and no partner still to play is likely to take it."""
    view = count.view
    friends = [seat for seat in count.still_to_play() if view.with_me(seat) is not False]
    hope = any(count.beaters(seat, view.trick.best) for seat in friends)
    return not hope and view.with_me(view.trick.winner) is False


def _starve_rivals(count: Count, cards: list[Card]) -> list[Card]:
    """Give a worthless card, not a counter, to a trick that only a surprise from partner could save."""
    view, points = count.view, count.view.rules.points
    if not _is_lost(count):
        return cards
    losers = [card for card in cards if not count.ranking.beats(card, view.trick.best)]
    if all(points[card] or count.is_top(card) for card in losers):
        return cards
    return [card for card in cards if card not in losers or not points[card]]


def _keep_side_winners(count: Count, cards: list[Card]) -> list[Card]:
    """Do not throw a color's top card, if it counts, on a trick that a rival is winning."""
    view, suit = count.view, count.ranking.suit
    if view.with_me(view.trick.winner) is not False:
        return cards
    thrown = [card for card in cards if suit[card] not in (suit[view.trick.cards[0]], count.trump)]
    tops = [card for card in thrown if card.rank == count.ranking.ranks[-1] and view.rules.points[card]]
    return [card for card in cards if card not in tops] if len(tops) < len(thrown) else cards


def _take_the_points(count: Count, cards: list[Card]) -> list[Card]:
    """Last to play, win a trick with points in it, or else add the fewest. A top Rook waits for over 5."""
    view, rules, trick = count.view, count.view.rules, count.view.trick
    if count.still_to_play() or view.with_me(trick.winner) is not False:
        return cards
    takers = [card for card in cards if count.ranking.beats(card, trick.best)]
    dear = all(card in rules.specials and count.is_top(card) for card in takers)
    trifle = rules.total_points / 20 if dear else 0
    if takers:
        return [card for card in cards if card in takers or rules.count((*trick.cards, card)) <= trifle]
    side = [card for card in cards if count.ranking.suit[card] is not count.trump]
    least = min(rules.points[card] for card in side or cards)
    return [card for card in cards if rules.points[card] <= least]


def _keep_the_rook(count: Count, cards: list[Card]) -> list[Card]:
    """Early in the hand, a top wild card waits for a trick with something in it."""
    view, rules = count.view, count.view.rules
    trump_led = count.ranking.suit[view.trick.cards[0]] is count.trump
    if trump_led or rules.count(view.trick.cards) or 2 * len(view.hand) <= rules.hand_size:
        return cards
    return [card for card in cards if not (card in rules.wild and count.is_top(card))]


def _lose_cheaply(count: Count, cards: list[Card]) -> list[Card]:
    """Of cards that will not win, and that count the same in one suit, play the lowest."""
    ranking, points, best = count.ranking, count.view.rules.points, count.view.trick.best
    lowest: dict[object, Card] = {}
    for card in cards:
        lowest.setdefault(card if ranking.beats(card, best) else (ranking.suit[card], points[card]), card)
    return list(lowest.values())


def _win_cheaply(count: Count, cards: list[Card]) -> list[Card]:
    """Of cards that are sure to win, and that count the same in one suit, play the lowest."""
    ranking, points, best = count.ranking, count.view.rules.points, count.view.trick.best
    lowest: dict[object, Card] = {}
    for card in cards:
        sure = ranking.beats(card, best) and count.is_sure(card)
        lowest.setdefault((ranking.suit[card], points[card]) if sure else card, card)
    return list(lowest.values())


_LEADING = (_lead_no_bare_counter, _lead_as_expected, _for_partner_to_trump, _draw_trump)
_FOLLOWING = (
    _bank_a_low_rook,
    _feed_partner,
    _starve_rivals,
    _keep_side_winners,
    _take_the_points,
    _keep_the_rook,
    _lose_cheaply,
    _win_cheaply,
)
