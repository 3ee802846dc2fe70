"""The Score tab's account of an unfinished hand: how far it is from ready, what it has, and what is near."""

from mahjong_desktop.core.actions import Declare
from mahjong_desktop.core.score import Line, Score
from mahjong_desktop.core.score_text import line_amount, line_name, step_text
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import TILES, Tile, Tiles, kinds_in, mask_of
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.learn.overlay.calls import has_yaku, trade_of
from mahjong_desktop.learn.overlay.goals import Goal
from mahjong_desktop.learn.overlay.grouping import as_seven_pairs, is_pair
from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.learn.overlay.preview import Preview
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.palette import (
    GAIN,
    GAP,
    GOLD,
    INK,
    LARGE,
    LOSS,
    RAISED,
    RULE,
    SKY,
    SMALL,
    SOFT,
    TINY,
    number,
)
from mahjong_desktop.ui.panels.overlay.column import NOTE, Column

MOST_GOALS = 4
_TILE = 18


def distance_text(distance: int) -> str:
    if distance <= 0:
        return tr("overlay.complete" if distance else "overlay.ready")
    return tr("overlay.away", count=distance)


def _slots(hand: Preview) -> list[tuple[Tiles, int]]:
    """The groups that a complete hand has: what is there of each, and its full size."""
    groups = hand.groups
    if len(groups) > 7 or any(len(group) == 1 for group in groups):
        return [(sum(groups, ()), 14)]
    pairs = [group for group in groups if is_pair(group)]
    if as_seven_pairs(hand.player.packed, hand.player.sets_needed, hand.rules.irregular_hands):
        return [(group, 2) for group in (pairs + [()] * 7)[:7]]
    pair = pairs[-1] if pairs else ()
    sets = [meld.tiles[:3] for meld in hand.player.melds] + [group for group in groups if group is not pair]
    return [*((group, 3) for group in [*sets, (), (), (), ()][:4]), (pair, 2)]


def _with_gaps(tiles: Tiles, size: int) -> list[Tile | None]:
    spread: list[Tile | None] = [*tiles, *[None] * size]
    if size == 3 and len(tiles) == 2 and not is_pair(tiles):
        spread.insert(1 if tiles[1].kind - tiles[0].kind == 2 else 0 if tiles[1].rank == 9 else 2, None)
    return spread[:size]


def draw_shape(column: Column, hand: Preview) -> None:
    """Four sets and a pair, with a gap for each tile that is not there yet."""
    ui, slots = column.ui, _slots(hand)
    width = ui.snap((column.width - 5 * (len(slots) - 1)) / 14 - 0.5 / ui.scale)
    gap, height = (column.width - 14 * width) / max(1, len(slots) - 1), width * TILE_HEIGHT
    x, y = column.x, column.y
    for place, (tiles, size) in enumerate(slots):
        for at, tile in enumerate(_with_gaps(tiles, size)):
            if tile:
                ui.tile(tile, x + at * width, y, width)
            else:
                ui.box((x + at * width + 0.5, y, width - 1, height), RAISED, 3)
        whole = len(tiles) >= size
        ui.box((x, y + height + 3, size * width, 3 if whole else 1), GAIN if whole else SOFT if tiles else RULE, 1)
        if size < 14:
            label = tr("overlay.set" if size == 3 else "overlay.one_of_seven" if len(slots) == 7 else "overlay.pair")
            ui.text(label, x + size * width / 2, y + height + 15, 11, GAIN if whole else SOFT, align="centre")
        if ui.zone(("slot", place), (x, y, size * width, height + 22), focusable=False):
            column.lit = Highlight(tiles)
        x += size * width + gap
    column.y += height + 24


def draw_useful(column: Column, hand: Preview) -> None:
    if not hand.waiting:
        column.heading(tr("overlay.useful_after"))
        column.note(tr("overlay.point"))
        return
    kinds = kinds_in(hand.useful)
    column.heading(tr("overlay.useful", count=hand.useful_left))
    top = column.y
    gone = mask_of(kind for kind in kinds if not hand.left[kind])
    column.tile_rows(tuple(TILES[kind] for kind in kinds), 23 if len(kinds) <= 20 else _TILE, gone)
    if column.ui.zone("useful", (column.x, top, column.width, column.y - top), focusable=False):
        column.lit = Highlight(kinds=hand.useful)


def draw_earned(column: Column, hand: Preview) -> None:
    """Where losing hands score, what is earned is also what the hand is worth if someone else wins."""
    if hand.losing_score is not None:
        _draw_losing_score(column, hand.losing_score, brief=bool(hand.waits))
        return
    column.heading(tr("overlay.earned"))
    column.lines("earned", hand.earned)
    if not has_yaku(hand.earned):
        column.note(tr("overlay.only_dora" if hand.earned else "overlay.no_yaku_yet"))


def _draw_losing_score(column: Column, score: Score, brief: bool) -> None:
    """`brief` where the same lines already stand above, as part of the winning score."""
    column.heading(tr("overlay.if_another_wins"))
    column.lines("earned", () if brief else score.lines)
    if not score.lines:
        column.note(tr("overlay.nothing_yet"))
        return
    for step in score.steps[:-1]:
        column.note(step_text(step))
    area, _ = column.row("losing", 30, "losing_hands")
    taken = column.ui.text(number(score.total), area.right, area.centery, LARGE, bold=True, align="right")
    label = step_text(score.steps[-1]) if score.steps else tr("overlay.your_score")
    column.ui.text(label, area.x, area.centery, NOTE, SOFT, width=area.width - taken - GAP)
    column.note(tr("overlay.settle"))


def draw_goals(column: Column, hand: Preview) -> None:
    scored = {line.rule for wait in hand.waits for each in wait.outcomes.values() if each for line in each.score.lines}
    goals = [goal for goal in hand.goals if hand.in_time(goal) and (goal.detour or goal.line.rule not in scored)]
    riichi = hand.riichi_line if not hand.waits and hand.riichi_in_time else None
    most, chances = MOST_GOALS - bool(riichi), [goal for goal in hand.chances if hand.in_time(goal)]
    goals = [*goals[: most - bool(chances)], *chances][:most]
    if hand.player.riichi or (hand.waits and not goals):
        return
    column.heading(tr(f"overlay.nearest.{hand.rules.name}"))
    if riichi:
        x, y = _goal_title(column, riichi, Highlight(), 46)
        column.ui.text(tr("overlay.riichi_needs"), x, y, TINY, SOFT, width=column.width)
    for goal, following in zip(goals, [*goals[1:], None], strict=False):
        # A wind that is both one's own and the round's earns two lines with one set.
        if following and not goal.whole_hand and (goal.needs, goal.keeps) == (following.needs, following.keeps):
            _goal_title(column, goal.line, Highlight(goal.keeps), 22)
        else:
            _draw_goal(column, goal)
    if not goals and not riichi:
        column.note(tr("overlay.nothing_near"))


def _goal_title(column: Column, line: Line, lit: Highlight, height: float) -> tuple[float, float]:
    """Gives the left and the middle of the room below it."""
    ui = column.ui
    area, hovered = column.row(("goal", line.rule, line.tiles[:1]), height, line.rule, lit)
    taken = ui.text(line_amount(line), area.right, area.y + 13, SMALL, GOLD, bold=True, align="right")
    name = line_name(line)
    if ui.measure(name, 11) > area.width - taken - GAP:
        name = name.partition(" · ")[0]
    ui.text(name, area.x, area.y + 13, SMALL, SKY if hovered else INK, width=area.width - taken - GAP)
    return area.x, (area.y + 21 + area.bottom) / 2


def _draw_goal(column: Column, goal: Goal) -> None:
    ui, wanted = column.ui, mask_of(tile.kind for tile in goal.needs if not tile.bonus)
    x, y = _goal_title(column, goal.line, Highlight(goal.keeps, wanted), 57)
    parts = [(tr("overlay.needs_some" if goal.whole_hand else "overlay.needs"), goal.needs, 0)] if goal.needs else []
    if goal.whole_hand and goal.drops:
        parts.append((tr("overlay.drop"), goal.drops, 1))
    elif not goal.whole_hand and goal.keeps:
        parts.append((tr("overlay.with" if goal.needs else "overlay.keep"), goal.keeps, 0))
    room = column.width - sum(ui.measure(label, TINY) + 14 for label, _, _ in parts) + GAP
    width = ui.snap(min(_TILE, room / max(1, sum(len(tiles) for _, tiles, _ in parts)) - 0.5 / ui.scale))
    for label, tiles, shade in parts:
        x += ui.text(label, x, y, TINY, SOFT) + 5
        x += ui.tiles(tiles, x, y - width * TILE_HEIGHT / 2, width, shade=shade) + 9


def draw_trade(column: Column, now: Preview, call: Declare) -> None:
    trade = trade_of(now, call)
    column.heading(tr("overlay.gains"))
    nearer = trade.after < trade.before
    if nearer:
        column.note(tr("overlay.nearer", before=distance_text(trade.before), after=distance_text(trade.after)), GAIN)
    if trade.replacement:
        column.note(tr(f"overlay.kong.{now.rules.name}"), GAIN)
    column.lines("gain", trade.gains)
    before, after = now.losing_score, now.after(call).losing_score
    if before and after and before.total != after.total:
        column.note(tr("overlay.losing_change", before=before.total, after=after.total), INK)
    if not (nearer or trade.gains or trade.replacement):
        column.note(tr("overlay.no_gain"))
    column.heading(tr("overlay.gives_up"))
    if trade.after > trade.before:
        column.note(tr("overlay.nearer", before=distance_text(trade.before), after=distance_text(trade.after)), LOSS)
    for place, line in enumerate(trade.loses):
        column.amount_row(("loss", place), line_name(line), line_amount(line), line.rule, LOSS)
    for old, new in trade.cheapens:
        column.amount_row(("less", old.rule), line_name(old), f"{old.amount} → {line_amount(new)}", old.rule, LOSS)
    if trade.opens:
        column.note(tr("overlay.opens"))
    elif not (trade.loses or trade.cheapens or trade.after > trade.before):
        column.note(tr("overlay.no_loss"))
    if trade.no_yaku:
        column.alert(Remark(Message("overlay.call_no_yaku"), rule="no_yaku"), LOSS)
