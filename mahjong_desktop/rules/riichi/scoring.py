"""The value of a winning hand: `appraise` finds it, and `score` also itemises it."""

from functools import cache

from msgspec import Struct

from mahjong_desktop.core.holdings import each_winning_tile
from mahjong_desktop.core.score import Holding, Line, Score, Step, Unit
from mahjong_desktop.core.shapes import lay_out
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import EAST, Tiles, in_order, reds_among
from mahjong_desktop.rules.riichi.fu import FuItem, fu_items, rounded_fu
from mahjong_desktop.rules.riichi.payments import (
    basic_points,
    payment,
    ron_multiple,
    total_payment,
    tsumo_multiple,
)
from mahjong_desktop.rules.riichi.reading import Reading, readings
from mahjong_desktop.rules.riichi.yaku import Yaku, find_yaku, find_yakuman

_CYCLES = (range(9), range(9, 18), range(18, 27), range(27, 31), range(31, 34))
DORA_AFTER = tuple(cycle[(place + 1) % len(cycle)] for cycle in _CYCLES for place in range(len(cycle)))
HAN, FU = Unit.HAN, Unit.FU


class Appraisal(Struct):
    reading: Reading
    yaku: list[Yaku]
    dora: list[Line]
    fu_items: list[FuItem]
    han: int
    fu: int
    yakuman: int
    basic: int
    limit: str | None

    @property
    def total(self) -> int:
        hand = self.reading.hand
        return total_payment(self.basic, hand.seat_wind == EAST, hand.self_drawn)


def appraise(hand: Holding) -> Appraisal | None:
    """The highest-paying reading; None if the hand is incomplete or has no yaku."""
    best, best_rank, dora = None, (0, 0, 0, 0), None
    for variant in each_winning_tile(hand):
        for reading in readings(variant):
            han = fu = multiple = 0
            if yaku := find_yakuman(reading):
                multiple = sum([each.closed for each in yaku])
                lines, items = [], []
            elif yaku := find_yaku(reading):
                lines = dora = dora_lines(reading) if dora is None else dora
                items = fu_items(reading)
                for each in yaku:
                    han += each.closed if reading.closed else each.open
                for line in dora:
                    han += line.amount
                for item in items:
                    fu += item[1]
                fu = rounded_fu(fu)
            else:
                continue
            basic, limit = basic_points(han, fu, multiple)
            if (rank := (basic, multiple, han, fu)) > best_rank:
                best, best_rank = Appraisal(reading, yaku, lines, items, han, fu, multiple, basic, limit), rank
    return best


def dora_lines(reading: Reading) -> list[Line]:
    hand, tiles, lines = reading.hand, reading.tiles, []
    reds = reds_among(tiles)
    ura = hand.ura_indicators if hand.riichi or hand.double_riichi else ()
    for rule, indicators in (("dora", hand.indicators), ("ura_dora", ura)):
        found: Tiles = ()
        for indicator in indicators:
            if reading.kinds >> (kind := DORA_AFTER[indicator.kind]) & 1:
                found += tuple([tile for tile in tiles if tile.kind == kind])
        if found:
            lines.append(Line(rule, len(found), HAN, found))
    if reds:
        lines.append(Line("red_fives", len(reds), HAN, tuple(reds)))
    return lines


def score(hand: Holding) -> Score:
    if hand.winning is None:
        raise Refusal("errors.hand.needs_winning_tile")
    best = appraise(hand)
    if best is None:
        raise Refusal("errors.hand.no_yaku" if readings(hand) else "errors.hand.incomplete_riichi")
    reading, unit = best.reading, Unit.YAKUMAN if best.yakuman else HAN
    groups, winning_group = _groups(reading)
    lines, counted = [], 0
    for yaku in best.yaku:
        lines.append(Line(yaku.name, yaku.closed if reading.closed else yaku.open, unit, yaku.tiles(reading)))
    lines += best.dora
    for rule, fu, kinds in best.fu_items:
        lines.append(Line(rule, fu, FU, _as_held(kinds, hand, groups, winning_group) if kinds else ()))
        counted += fu
    total, steps = _arithmetic(best.han, counted, best.yakuman, hand.seat_wind == EAST, hand.self_drawn)
    return Score(
        total,
        tuple(lines),
        steps,
        groups,
        reading.hand.winning,
        winning_group,
        best.limit,
        han=best.han,
        fu=best.fu,
        yakuman=best.yakuman,
    )


def _as_held(kinds: tuple[int, ...], hand: Holding, groups: tuple[Tiles, ...], winning_group: int) -> Tiles:
    """The hand's own group of these kinds, so that a red five in it shows."""
    for group in (groups[winning_group], *groups):
        if len(group) == len(kinds) and group[0].kind == kinds[0] and group[1].kind == kinds[1]:
            return group
    return next(meld.tiles for meld in hand.melds if meld.tiles[0].kind == kinds[0] == meld.tiles[1].kind)


def _groups(reading: Reading) -> tuple[tuple[Tiles, ...], int]:
    winning = reading.hand.winning
    assert winning is not None
    tiles = (*reading.hand.concealed, winning)
    if reading.shape is not None:
        return lay_out(reading.shape, reading.wait, reading.finished, tiles)
    tiles = in_order(tiles)
    if reading.thirteen_orphans:
        return (tiles,), 0
    return tuple(tiles[place : place + 2] for place in range(0, 14, 2)), tiles.index(winning) // 2


@cache
def _arithmetic(han: int, counted: int, yakuman: int, dealer: bool, self_drawn: bool) -> tuple[int, tuple[Step, ...]]:
    """The total and its working, from the fu as `counted` before rounding."""
    fu = rounded_fu(counted)
    basic, limit = basic_points(han, fu, yakuman)
    steps = []
    if yakuman:
        steps.append(Step("yakuman", (yakuman,), basic))
    elif han >= 5:
        steps.append(Step("han_limit", (han,), basic))
    else:
        if counted != fu:
            steps.append(Step("round_fu", (counted,), fu))
        factor = 4 << han
        steps.append(Step("basic", (fu, han, factor), fu * factor))
        if limit:
            steps.append(Step("mangan_cap", (fu * factor,), basic))
    if not self_drawn:
        shares = [("discarder_pays", ron_multiple(dealer))]
    elif dealer:
        shares = [("each_pays", tsumo_multiple(True))]
    else:
        shares = [("dealer_pays", tsumo_multiple(True)), ("others_pay", tsumo_multiple(False))]
    for rule, multiple in shares:
        exact, paid = basic * multiple, payment(basic, multiple)
        steps.append(Step(rule if paid == exact else f"{rule}_rounded", (basic, multiple, exact), paid))
    return total_payment(basic, dealer, self_drawn), tuple(steps)
