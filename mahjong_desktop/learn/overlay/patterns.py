"""The shapes that yaku and doubles ask for, and the nearest complete hand of each shape."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.tiles import FIRST_WIND, HONOURS, KINDS, ORPHANS, SUITS, kinds_in, mask_of

Kinds = tuple[int, ...]
EVERY_KIND = (1 << KINDS) - 1
CHOWS: tuple[Kinds, ...] = tuple((low, low + 1, low + 2) for low in range(FIRST_WIND) if low % 9 < 7)
PONGS: tuple[Kinds, ...] = tuple((kind,) * 3 for kind in range(KINDS))
_MOST_STEPS = 60  # of one search, so that a hand with many dead tiles cannot hold up a frame


class Pattern(NamedTuple):
    rules: tuple[str, ...]  # the score lines that it can earn
    required: tuple[Kinds, ...] = ()  # sets that the hand must have
    sets: tuple[Kinds, ...] = CHOWS + PONGS  # what every set must be one of
    pairs: int = EVERY_KIND  # mask of what the pair may be
    most_lacking: int = 2  # of the required sets' tiles; any more and the pattern is not worth naming
    self_drawn: bool = False


@cache
def only_of(kinds: int, *rules: str) -> Pattern:
    """A hand made of nothing but these kinds."""
    return Pattern(rules, sets=tuple(each for each in CHOWS + PONGS if not mask_of(each) & ~kinds), pairs=kinds)


def one_suit(with_honours: str, alone: str) -> Iterator[Pattern]:
    for suit in SUITS:
        yield only_of(suit | HONOURS, with_honours, alone)
        yield only_of(suit, alone)


@cache
def _usable(sets: tuple[Kinds, ...], pairs: int) -> int:
    return mask_of(kind for each in sets for kind in each) | pairs


def usable_kinds(pattern: Pattern) -> int:
    return _usable(pattern.sets, pattern.pairs)


class Completer:
    """Completes one hand. `held` and `left` count each kind: in the concealed hand, and still to be had."""

    def __init__(self, held: Sequence[int], left: Sequence[int], melds: tuple[Meld, ...]) -> None:
        self._held, self._left = held, left
        self._melds = [tuple(tile.kind for tile in meld.tiles[:3]) for meld in melds]
        self._kinds = [kind for kind in range(KINDS) for _ in range(held[kind])]

    def lacking(self, kinds: Sequence[int]) -> Kinds:
        """Those of `kinds` that are not in the concealed hand."""
        held, lacking = self._held, []
        for place, kind in enumerate(kinds):
            if kinds[: place + 1].count(kind) > held[kind]:
                lacking.append(kind)
        return tuple(lacking)

    def to_make(self, pattern: Pattern) -> Kinds:
        """The kinds of the required sets that are not melded yet."""
        required = pattern.required
        if self._melds and required:
            required = tuple((Counter(required) - Counter(self._melds)).elements())
        return sum(required, ())

    def complete(self, pattern: Pattern, most: int) -> Kinds | None:
        """The concealed kinds of the complete hand that lacks fewest tiles, unless that is more than `most`."""
        required = self.to_make(pattern)
        lacking, sets = self.lacking(required), 4 - len(self._melds) - len(required) // 3
        if len(lacking) > pattern.most_lacking or sets < 0 or any(meld not in pattern.sets for meld in self._melds):
            return None
        usable = usable_kinds(pattern)
        packed = pack([kind for kind in self._kinds if usable >> kind & 1]) - pack(required) + pack(lacking)
        allowances = range(shanten(packed, sets) + 1, most - len(lacking) + 1)
        if not allowances:
            return None
        held, left = [count * (usable >> kind & 1) for kind, count in enumerate(self._held)], list(self._left)
        for kind in required:
            (held if held[kind] else left)[kind] -= 1
        if min(left) < 0:
            return None
        search = _Search(pattern, held, left)
        for allowed in allowances:
            if rest := search.fill(packed, sets, allowed):
                return required + rest
        return None

    def seven_pairs(self) -> Kinds | None:
        held, left = self._held, self._left
        possible = [kind for kind in range(KINDS) if held[kind] and held[kind] + left[kind] >= 2]
        best = sorted(possible, key=lambda kind: (held[kind] < 2, -left[kind]))[:7]
        return tuple(best * 2) if len(best) == 7 and not self._melds else None

    def thirteen_orphans(self) -> Kinds | None:
        held, left, orphans = self._held, self._left, kinds_in(ORPHANS)
        if self._melds or not all(held[kind] + left[kind] for kind in orphans):
            return None
        return (*orphans, max(orphans, key=lambda kind: (held[kind], left[kind])))


class _Search:
    """Depth first, one set at a time. The shanten tables say when a branch cannot end within what is allowed."""

    def __init__(self, pattern: Pattern, held: list[int], left: list[int]) -> None:
        self._held, self._left, self._pairs = held, left, pattern.pairs
        touched = [each for each in pattern.sets if held[each[0]] or held[each[1]] or held[each[2]]]
        untouched = (each for each in pattern.sets if not (held[each[0]] or held[each[1]] or held[each[2]]))
        fresh = next((each for each in untouched if min(left[each[0]], left[each[1]], left[each[2]]) > 2), None)
        self._sets = [*touched, fresh] if fresh else touched
        self._failed: set[tuple[int, int, int]] = set()

    def fill(self, packed: int, sets: int, allowed: int) -> Kinds | None:
        if not sets:
            return self._pair(allowed)
        if (packed, sets, allowed) in self._failed:
            return None
        held, left = self._held, self._left
        # Some set lacks no more than its share, and that one may as well come first.
        for short, _, each, own in sorted(self._options(allowed // sets)):
            if len(self._failed) > _MOST_STEPS:
                break
            rest = packed - pack(own)
            if short + shanten(rest, sets - 1) < allowed:
                piles = [(held if own.count(kind) > each[:at].count(kind) else left) for at, kind in enumerate(each)]
                for pile, kind in zip(piles, each, strict=True):
                    pile[kind] -= 1
                found = self.fill(rest, sets - 1, allowed - short)
                for pile, kind in zip(piles, each, strict=True):
                    pile[kind] += 1
                if found:
                    return each + found
        self._failed.add((packed, sets, allowed))
        return None

    def _options(self, allowed: int) -> Iterator[tuple[int, int, Kinds, Kinds]]:
        """For each set that can be made: how many tiles it lacks, how awkward they are, the set, and its held part."""
        held, left = self._held, self._left
        for each in self._sets:
            low, middle, high = each
            if low == high:
                own = each[: held[low]]
                if 3 - len(own) <= min(allowed, left[low]):
                    yield 3 - len(own), 2, each, own
            elif (held[low] or left[low]) and (held[middle] or left[middle]) and (held[high] or left[high]):
                short = (not held[low]) + (not held[middle]) + (not held[high])
                if short <= allowed:
                    yield short, not held[middle], each, tuple([kind for kind in each if held[kind]])

    def _pair(self, allowed: int) -> Kinds | None:
        held, left = self._held, self._left
        possible = [kind for kind in kinds_in(self._pairs) if held[kind] + left[kind] >= 2]
        kind = max(possible, key=lambda kind: (min(held[kind], 2), left[kind]), default=None)
        return (kind, kind) if kind is not None and 2 - held[kind] <= allowed else None
