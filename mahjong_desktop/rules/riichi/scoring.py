"""The value of a winning hand: `appraise` finds it, and `score` also itemises it."""

from msgspec import Struct

from mahjong_desktop.core.holdings import each_winning_tile
from mahjong_desktop.core.score import Holding, Line, Score, Step, Unit
from mahjong_desktop.core.shapes import lay_out
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import EAST, Tiles, in_order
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
            if yaku := find_yakuman(reading):
                multiple = sum([each.closed for each in yaku])
                found = Appraisal(reading, yaku, [], [], 0, 0, multiple, *basic_points(0, 0, multiple))
            elif yaku := find_yaku(reading):
                if dora is None:
                    dora = _dora_lines(hand, reading.tiles)
                han = sum([each.closed for each in yaku] if reading.closed else [each.open for each in yaku])
                for line in dora:
                    han += line.amount
                items = fu_items(reading)
                fu = rounded_fu(sum([item[1] for item in items]))
                found = Appraisal(reading, yaku, dora, items, han, fu, 0, *basic_points(han, fu))
            else:
                continue
            if (rank := (found.basic, found.yakuman, found.han, found.fu)) > best_rank:
                best, best_rank = found, rank
    return best


def _dora_lines(hand: Holding, tiles: Tiles) -> list[Line]:
    lines = []
    ura = hand.ura_indicators if hand.riichi or hand.double_riichi else ()
    for rule, indicators in (("dora", hand.indicators), ("ura_dora", ura)):
        if indicators:
            kinds = [DORA_AFTER[indicator.kind] for indicator in indicators]
            if found := [tile for kind in kinds for tile in tiles if tile.kind == kind]:
                lines.append(Line(rule, len(found), HAN, tuple(found)))
    if red := [tile for tile in tiles if tile.red]:
        lines.append(Line("red_fives", len(red), HAN, in_order(red)))
    return lines


def score(hand: Holding) -> Score:
    if hand.winning is None:
        raise Refusal("errors.hand.needs_winning_tile")
    best = appraise(hand)
    if best is None:
        raise Refusal("errors.hand.no_yaku" if readings(hand) else "errors.hand.incomplete_riichi")
    reading = best.reading
    unit = Unit.YAKUMAN if best.yakuman else HAN
    lines = [
        Line(yaku.name, yaku.closed if reading.closed else yaku.open, unit, yaku.tiles(reading)) for yaku in best.yaku
    ]
    lines += best.dora
    groups, winning_group = _groups(reading)
    for rule, fu, kinds in best.fu_items:
        lines.append(Line(rule, fu, FU, _as_held(kinds, hand, groups, winning_group) if kinds else ()))
    return Score(
        best.total,
        tuple(lines),
        _steps(best),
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
    for group in (groups[winning_group], *groups, *[meld.tiles for meld in hand.melds]):
        if len(group) == len(kinds) and group[0].kind == kinds[0] and group[1].kind == kinds[1]:
            break
    return group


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


def _steps(best: Appraisal) -> tuple[Step, ...]:
    hand, basic = best.reading.hand, best.basic
    steps = []
    if best.yakuman:
        steps.append(Step("yakuman", (best.yakuman,), basic))
    elif best.han >= 5:
        steps.append(Step("han_limit", (best.han,), basic))
    else:
        if (counted := sum([item[1] for item in best.fu_items])) != best.fu:
            steps.append(Step("round_fu", (counted,), best.fu))
        factor = 4 << best.han
        steps.append(Step("basic", (best.fu, best.han, factor), best.fu * factor))
        if best.limit:
            steps.append(Step("mangan_cap", (best.fu * factor,), basic))
    dealer = hand.seat_wind == EAST
    if not hand.self_drawn:
        shares = [("discarder_pays", ron_multiple(dealer))]
    elif dealer:
        shares = [("each_pays", tsumo_multiple(True))]
    else:
        shares = [("dealer_pays", tsumo_multiple(True)), ("others_pay", tsumo_multiple(False))]
    for rule, multiple in shares:
        exact, paid = basic * multiple, payment(basic, multiple)
        steps.append(Step(rule if paid == exact else f"{rule}_rounded", (basic, multiple, exact), paid))
    return tuple(steps)
