"""The yaku or doubles nearest to a hand. Each is found by completing the hand and asking the scorer."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mahjong_desktop.core.melds import without
from mahjong_desktop.core.score import Holding, Line, Unit
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import TILES, Tiles, count_kinds, in_order
from mahjong_desktop.learn.overlay.guide import Guide
from mahjong_desktop.learn.overlay.patterns import Completer, Kinds, Pattern, usable_kinds
from mahjong_desktop.rules import Rules

LONGEST_DETOUR = 2
MOST_LACKING = 7


class Goal(Struct, frozen=True):
    line: Line  # as the scorer would give it
    needs: Tiles  # to make its sets; for a line that takes in the whole hand, one way to finish
    keeps: Tiles = ()  # the held tiles that serve it
    drops: Tiles = ()  # the held tiles that it rules out
    detour: int = 0  # how many more tiles than the quickest win it takes
    whole_hand: bool = False


def nearest_goals(rules: Rules, guide: Guide, hand: Holding, left: Sequence[int], distance: int) -> list[Goal]:
    """Nearest first. `left` counts the unseen copies of each kind, and `distance` is the hand's shanten."""
    completer = Completer(count_kinds(hand.concealed), left, hand.melds)
    most = min(distance + 1 + LONGEST_DETOUR, MOST_LACKING)
    completed = [(pattern, completer.complete(pattern, most)) for pattern in guide.patterns(hand)]
    if rules.irregular_hands:
        completed += [(Pattern(("chiitoitsu",)), completer.seven_pairs()), (Pattern(()), completer.thirteen_orphans())]
    found = []
    for pattern, kinds in completed:
        if kinds and 0 < len(lacking := completer.lacking(kinds)) <= most:
            wanted = completer.to_make(pattern) if pattern.required else kinds
            needs = in_order(TILES[kind] for kind in completer.lacking(wanted))
            drops = tuple(tile for tile in hand.concealed if not usable_kinds(pattern) >> tile.kind & 1)
            keeps = _held(hand.concealed, sum(pattern.required, ()) or kinds)
            detour = max(0, len(lacking) - distance - 1)
            for line in _lines(rules, hand, pattern, kinds, lacking):
                found.append(Goal(line, needs, keeps, drops, detour, not pattern.required))
    best: dict[object, Goal] = {}
    for goal in sorted(found, key=_remoteness):
        best.setdefault(identity(goal.line), goal)
    return list(best.values())


def identity(line: Line) -> tuple[str, int | None]:
    """Tells apart the lines that a hand can have more than one of, such as two dragon sets."""
    alike = len(line.tiles) > 1 and len({tile.kind for tile in line.tiles}) == 1
    return line.rule, line.tiles[0].kind if alike else None


def _remoteness(goal: Goal) -> tuple[float, int]:
    # A tile that must be one exact kind is harder to come by than one of the many that finish a hand.
    exact = len(goal.drops) / 4 + 0.6 if goal.whole_hand else len(goal.needs) / 2
    return goal.detour + exact, -goal.line.amount


def _held(tiles: Tiles, kinds: Kinds) -> Tiles:
    wanted, held = list(kinds), []
    for tile in tiles:
        if tile.kind in wanted:
            wanted.remove(tile.kind)
            held.append(tile)
    return tuple(held)


def _lines(rules: Rules, hand: Holding, pattern: Pattern, kinds: Kinds, lacking: Kinds) -> Iterator[Line]:
    """What the completed hand earns for the pattern, with whichever lacking tile has to come last."""
    tiles, required = in_order(TILES[kind] for kind in kinds), set(sum(pattern.required, ()))
    yakuman: list[Line] = []
    for winning in dict.fromkeys(TILES[kind] for kind in lacking):
        won = replace(hand, concealed=without(tiles, winning), winning=winning, self_drawn=pattern.self_drawn)
        try:
            lines = rules.score(won).lines
        except Refusal:
            continue
        named = [line for line in lines if line.rule in pattern.rules]
        if named := [line for line in named if not required or line.tiles[0].kind in required]:
            return iter(named)
        yakuman = yakuman or [line for line in lines if line.unit is Unit.YAKUMAN and not required]
    return iter(yakuman)
