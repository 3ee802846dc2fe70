"""A hand is worth its points times its doubles, capped at the limit."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from mahjong_desktop.core.holdings import each_winning_tile
from mahjong_desktop.core.melds import CHOW
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.score import Holding, Line, Score, Step, Unit
from mahjong_desktop.core.shapes import NARROW_WAITS, Wait, lay_out, placings, shapes
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import (
    FIRST_DRAGON,
    FIRST_WIND,
    FLOWERS,
    HONOURS,
    ORPHANS,
    SEASONS,
    TERMINALS,
    Tiles,
    in_order,
    mask_of,
    suits_in,
)

POINTS, DOUBLES = Unit.POINTS, Unit.DOUBLES


def score(hand: Holding, limit: int) -> Score:
    if hand.winning is None:
        return _score_unfinished(hand, limit)
    readings = [scored for variant in each_winning_tile(hand) for scored in _readings(variant, limit)]
    if not readings:
        raise Refusal("errors.hand.incomplete_yahoo")
    return max(readings, key=lambda scored: (scored.total, scored.points << scored.doubles))


def _score_unfinished(hand: Holding, limit: int) -> Score:
    alike = tuple(tuple(tiles) for _, tiles in groupby(in_order(hand.concealed), attrgetter("kind")))
    pongs = [tiles[:3] for tiles in alike if len(tiles) >= 3]
    pairs: list[Tiles] = [tiles for tiles in alike if len(tiles) == 2]
    return _total([*_held_lines(hand, pongs, pairs)], limit, hand, (in_order(hand.concealed),), None)


def _readings(hand: Holding, limit: int) -> Iterator[Score]:
    assert hand.winning is not None
    tiles = (*hand.concealed, hand.winning)
    for shape in shapes(pack(tiles)):
        for wait, low in placings(shape, hand.winning.kind):
            groups, winning_group = lay_out(shape, wait, low, tiles)
            # Even a pong finished by the winning discard counts as concealed.
            pongs = [group for group in groups[:-1] if group[0] == group[1]]
            lines = [Line("going_out", 20, POINTS), *_held_lines(hand, pongs, [groups[-1]])]
            lines += _winner_lines(hand, groups, wait, groups[winning_group])
            yield _total(lines, limit, hand, groups, winning_group)


def honour_values(kind: int, seat_wind: int, round_wind: int) -> list[str]:
    """The reasons, up to two, for which a pair or pong of this kind is worth something extra."""
    if kind >= FIRST_DRAGON:
        return ["dragon"]
    winds = (("own_wind", seat_wind), ("prevailing_wind", round_wind))
    return [name for name, wind in winds if kind == FIRST_WIND + wind]


def _held_lines(hand: Holding, concealed_pongs: list[Tiles], pairs: list[Tiles]) -> Iterator[Line]:
    """The lines that count whether or not the hand won."""
    sets = [(tiles, True) for tiles in concealed_pongs]
    sets += [(meld.tiles, not meld.is_open) for meld in hand.melds if meld.type is not CHOW]
    for tiles, concealed in sets:
        major, kong = ORPHANS >> tiles[0].kind & 1, len(tiles) == 4
        name = f"{'concealed' if concealed else 'exposed'}_{'major_' * major}{'kong' if kong else 'pong'}"
        yield Line(name, 2 << (major + concealed + 2 * kong), POINTS, tiles)
        for reason in honour_values(tiles[0].kind, hand.seat_wind, hand.round_wind):
            yield Line(f"{reason}_pong", 1, DOUBLES, tiles)
    for tiles in pairs:
        for reason in honour_values(tiles[0].kind, hand.seat_wind, hand.round_wind):
            yield Line(f"{reason}_pair", 2, POINTS, tiles)
    for name, family in (("flower", FLOWERS), ("season", SEASONS)):
        if held := tuple(tile for tile in family if tile in hand.bonus):
            yield Line(f"{name}s" if len(held) > 1 else name, 4 * len(held), POINTS, held)
            if family[hand.seat_wind] in held:
                yield Line(f"own_{name}", 1, DOUBLES, (family[hand.seat_wind],))
            if len(held) == 4:
                yield Line(f"all_{name}s", 3, DOUBLES, held)


def _winner_lines(hand: Holding, groups: tuple[Tiles, ...], wait: Wait, finished: Tiles) -> Iterator[Line]:
    assert hand.winning is not None
    winning = (hand.winning,)
    if hand.self_drawn:
        yield Line("self_drawn", 2, POINTS, winning)
    if wait in NARROW_WAITS:
        yield Line(f"{wait}_wait", 2, POINTS, finished)

    sets = [*groups[:-1], *(meld.tiles for meld in hand.melds)]
    everything = sum(sets, ()) + groups[-1]
    chows = sum(tiles[0] != tiles[1] for tiles in sets)
    if not chows:
        yield Line("all_pongs", 1, DOUBLES, sum(sets, ()))
    if chows == 4 and not honour_values(groups[-1][0].kind, hand.seat_wind, hand.round_wind):
        yield Line("all_chows", 1, DOUBLES, everything)

    kinds = mask_of(everything)
    if not kinds & ~ORPHANS:
        yield Line("terminals_and_honours", 1, DOUBLES, everything)
    if suits_in(kinds) == 1:
        name, doubles = ("one_suit_with_honours", 1) if kinds & HONOURS else ("one_suit", 3)
        yield Line(name, doubles, DOUBLES, everything)
    if hand.replacement:
        yield Line("replacement_tile", 1, DOUBLES, winning)
    elif hand.last_tile:
        yield Line("last_tile" if hand.self_drawn else "last_discard", 1, DOUBLES, winning)
    for name, family in (("terminals_only", TERMINALS), ("honours_only", HONOURS)):
        if not kinds & ~family:
            yield Line(name, 1, Unit.LIMIT, everything)


def _total(lines: list[Line], limit: int, hand: Holding, groups: tuple[Tiles, ...], winning_group: int | None) -> Score:
    lines.sort(key=lambda line: line.unit is not POINTS)
    points = sum(line.amount for line in lines if line.unit is POINTS)
    doubles = sum(line.amount for line in lines if line.unit is DOUBLES)
    total = points << doubles
    steps = [Step("doubled", (points, 1 << doubles), total)] if doubles else []
    limit_hand = any(line.unit is Unit.LIMIT for line in lines)
    at_limit = limit_hand or total > limit
    if at_limit:
        steps.append(Step("limit_hand" if limit_hand else "capped", (total,), limit))
    return Score(
        limit if at_limit else total,
        tuple(lines),
        tuple(steps),
        groups,
        hand.winning,
        winning_group,
        "limit" if at_limit else None,
        points,
        doubles,
    )
