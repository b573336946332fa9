"""What the menu's three cards say. None of them reads the stored games."""

from datetime import date
from functools import partial

from pygame import FRect, Surface

from game.contests import daily, road_words
from game.contests.days import own_hands
from game.core.names import with_sign
from game.language import _
from game.stats import rating_words
from game.stats.standing import Standing
from scenes import routes
from scenes.art import svg
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, columns
from scenes.kit.theme import CLARET, LARGE
from scenes.menu.card import MenuCard
from scenes.road import position
from scenes.road.strip import draw_strip
from scenes.stage import Stage


def road_card(stage: Stage) -> MenuCard:
    road = position.road_now(stage)
    game = position.game_in_progress(stage, road)
    partner = position.partner_in(game, road, stage.settings.rules)
    under_way = bool(game or road.in_a_match)
    label = _("Go on") if road.set_out else _("Set out")
    return MenuCard(
        "road",
        _("The road to the Castle"),
        road_words.match_words(road, partner),
        road_words.next_move(road, bool(game)) if under_way else label,
        partial(routes.road, stage, play=under_way),
        lambda canvas, box: draw_strip(canvas, box, road, partner, named=not canvas.theme.large),
        road_words.progress(road),
    )


def day_card(stage: Stage, day: date) -> MenuCard:
    hands = own_hands(stage.home, day)
    over = [hand for hand in hands if hand and hand.over]
    words, label = _("Four hands. The regulars play the very same cards."), _("Take your seat")
    if len(over) == daily.HANDS:
        total = with_sign(sum(hand.margin for hand in over))
        words, label = _("All played. Your total is {total}.").format(total=total), _("See your place")
    elif any(hands):
        words, label = (
            _("{done} of {count} hands played.").format(done=len(over), count=len(hands)),
            _("Play on"),
        )
    return MenuCard("daily", _("Today’s deals"), words, label, partial(routes.daily, stage), _draw_field)


def _draw_field(canvas: Canvas, box: FRect) -> None:
    for regular, cell in zip(daily.FIELD, columns(box, len(daily.FIELD), 6), strict=True):
        canvas.put(canvas.picture(portrait, regular, canvas.px(min(cell.size))), cell.center)


def games_card(stage: Stage, standing: Standing) -> MenuCard:
    """The way to My games, with the rating and what the coach makes of it."""
    title, summary, (won, lost) = _("Your play"), rating_words.summary(standing), stage.home.tally
    words = f"{summary}." if summary else _("The coach rates you as you play.")
    card = MenuCard("history", title, words, _("My games"), partial(routes.my_games, stage), _draw_coach)
    if won or lost:
        card.corner = _("{won} won, {lost} lost").format(won=won, lost=lost)
    if standing.rating:
        step = next(iter(rating_words.next_steps(standing, stage.settings.opponents)), None)
        card.words = step.why if step else rating_words.doubt(standing.rating)
        if stage.canvas.theme.large:
            card.title = summary
        else:
            card.picture, card.told = partial(_draw_rating, standing), summary
    return card


def _draw_coach(canvas: Canvas, box: FRect) -> None:
    canvas.put(canvas.picture(portrait, "turtle", canvas.px(min(box.height, 150)), "glad"), box.center)


def _draw_rating(standing: Standing, canvas: Canvas, box: FRect) -> None:
    line = box.move_to(height=canvas.line(LARGE - 3), y=box.y - 6)
    canvas.text(rating_words.summary(standing), line, LARGE - 3, CLARET, "display")
    graph = FRect(box.x, line.bottom, box.width, box.bottom - line.bottom)
    if len(standing.periods) > 1 and graph.height > 30:
        losses = tuple(period.loss_per_hand for period in standing.periods)
        canvas.put(canvas.picture(_trend, canvas.pixels(graph).size, losses), graph.center)
    elif graph.height > 60:
        _draw_coach(canvas, graph)


def _trend(size: tuple[int, int], losses: tuple[float, ...]) -> Surface:
    """Higher is better. The scale starts from no loss at all, so that a wobble looks like one."""
    (width, height), pen = size, size[0] / 110
    step, fall = (width - 6 * pen) / (len(losses) - 1), (height - 6 * pen) / max(1, *losses)
    points = [(3 * pen + at * step, 3 * pen + max(0, loss) * fall) for at, loss in enumerate(losses)]
    path = "L".join(f"{x:f} {y:f}" for x, y in points)
    markup = (
        f'<path d="M{path}" fill="none" stroke="{CLARET}" stroke-width="{pen:f}" stroke-linejoin="round"/>'
    )
    x, y = points[-1]
    markup += f'<circle cx="{x:f}" cy="{y:f}" r="{2.2 * pen:f}" fill="{CLARET}"/>'
    return svg.draw(markup, size)
