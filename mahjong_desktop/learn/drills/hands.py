"""Winning hands for the drills, of the sorts that turn up in play, dealt from one real set of tiles."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from mahjong_desktop.core.melds import CHOW, CONCEALED_KONG, KONG, PONG, Meld
from mahjong_desktop.core.score import Holding
from mahjong_desktop.core.tiles import (
    DRAGONS,
    EAST,
    FIRST_WIND,
    HONOURS,
    KINDS,
    ORPHANS,
    SOUTH,
    SUITS,
    Tile,
    in_order,
    kinds_in,
)
from mahjong_desktop.rules import Rules

Kinds = tuple[int, ...]
_ANY = (1 << KINDS) - 1


class Theme(NamedTuple):
    """The sets that a hand is built round, and what the rest are made of."""

    kinds: int = _ANY
    chows: float = 0.75
    sets: Sequence[Kinds] = ()


def _chow(low: int) -> Kinds:
    return low, low + 1, low + 2


def any_tiles(rng: Random) -> Theme:
    return Theme()


def simples(rng: Random) -> Theme:
    return Theme(_ANY & ~ORPHANS)


def honour_pong(rng: Random) -> Theme:
    return Theme(sets=[(rng.choice(kinds_in(rng.choice((DRAGONS, HONOURS)))),) * 3])


def half_flush(rng: Random) -> Theme:
    return Theme(rng.choice(SUITS) | HONOURS, 0.55)


def flush(rng: Random) -> Theme:
    return Theme(rng.choice(SUITS))


def pongs(rng: Random) -> Theme:
    return Theme(chows=0)


def three_suits(rng: Random) -> Theme:
    low = rng.randrange(7)
    return Theme(sets=[_chow(low + 9 * suit) for suit in range(3)])


def straight(rng: Random) -> Theme:
    one = 9 * rng.randrange(3)
    return Theme(sets=[_chow(one + step) for step in (0, 3, 6)])


Themes = dict[Callable[[Random], Theme], int]  # with how often each comes up
EVERYDAY: Themes = {any_tiles: 7, simples: 4, honour_pong: 6, half_flush: 2, pongs: 1, three_suits: 1, straight: 1}
_SEVEN_PAIRS, _KONG, _SELF_DRAWN, _RIICHI = 0.04, 0.1, 0.35, 0.75


def _groups(rng: Random, rules: Rules, themes: Themes) -> list[Kinds]:
    """They may ask for a fifth copy."""
    theme = rng.choices([*themes], [*themes.values()])[0](rng)
    kinds = kinds_in(theme.kinds)
    if rules.irregular_hands and rng.random() < _SEVEN_PAIRS:
        return [(kind, kind) for kind in rng.sample(kinds, 7)]
    lows = [kind for kind in kinds if kind < FIRST_WIND and kind % 9 < 7 and kind + 2 in kinds]
    groups = [(rng.choice(kinds),) * 2, *theme.sets]
    while len(groups) < 5:
        alike = (rng.choice(kinds),) * (3 + (rng.random() < _KONG))
        groups.append(_chow(rng.choice(lows)) if rng.random() < theme.chows else alike)
    return groups


def winning_hand(rng: Random, rules: Rules, themes: Themes = EVERYDAY) -> Holding:
    """A complete hand. Under riichi it may lack a yaku."""
    groups = _groups(rng, rules, themes)
    while max(Counter(kind for group in groups for kind in group).values()) > 4:
        groups = _groups(rng, rules, themes)
    wall = rules.tiles()
    rng.shuffle(wall)

    def take(kind: int) -> Tile:
        wall.remove(tile := next(tile for tile in wall if tile.kind == kind))
        return tile

    calls = rng.choice((0, 0.5))
    concealed: list[Tile] = []
    melds = []
    for group in groups:
        tiles, called = in_order(map(take, group)), rng.random() < calls
        if len(group) == 4:
            melds.append(Meld(KONG if called else CONCEALED_KONG, tiles))
        elif len(group) == 3 and called:
            melds.append(Meld(PONG if group[0] == group[1] else CHOW, tiles))
        else:
            concealed += tiles
    winning = concealed.pop(rng.randrange(len(concealed)))
    has_riichi = rules.name == "riichi"
    riichi = has_riichi and not any(meld.is_open for meld in melds) and rng.random() < _RIICHI
    flipped = has_riichi * (1 + sum(meld.is_kong for meld in melds))
    return Holding(
        in_order(concealed),
        tuple(melds),
        winning,
        rng.random() < _SELF_DRAWN,
        rng.randrange(4),
        rng.choice((EAST, EAST, SOUTH)),
        bonus=in_order(tile for tile in wall[:18] if tile.bonus),  # among as many as a player sees of the wall
        riichi=riichi,
        indicators=tuple(wall[:flipped]),
        ura_indicators=tuple(wall[flipped : 2 * flipped]) * riichi,
    )
