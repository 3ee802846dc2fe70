"""Seeded complete riichi hands, and the same hands as the `mahjong` package takes them."""

import random
from collections import Counter

from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from mahjong_desktop.core.melds import CHOW, PONG
from mahjong_desktop.core.tiles import (
    EAST,
    FIRST_WIND,
    HONOURS,
    KINDS,
    ORPHANS,
    RED_FIVES,
    SUITS,
    TERMINALS,
    TILES,
    kinds_in,
    mask_of,
    notation,
)
from mahjong_desktop.rules.entry import Entry

ANY = (1 << KINDS) - 1
# The kinds to build from, and the share of sets that are chows. The narrow ones reach the rare yaku.
EVERYDAY = [(ANY, 0.8), (ANY, 0.8), (ANY & ~ORPHANS, 0.8)]
THEMES = [
    *EVERYDAY,
    (ANY, 0.2),
    *((suit, 0.8) for suit in SUITS),
    (SUITS[1] | HONOURS, 0.5),
    (0b111000111 * (1 | 1 << 9 | 1 << 18), 0.8),
    (0b111 * (1 | 1 << 9 | 1 << 18) | HONOURS, 0.6),
    (0b11 * (1 | 1 << 9 | 1 << 18), 0),
    (ORPHANS, 0),
    (TERMINALS, 0),
    (HONOURS, 0),
    (0b1111 << FIRST_WIND | 1, 0),
    (mask_of((19, 20, 21, 23, 25, 32)), 0.4),
]


def _groups(rng, themes):
    """The kinds of a complete hand, group by group; a group of two, or of fourteen, cannot be declared."""
    mask, chows = rng.choice(themes)
    kinds = kinds_in(mask)
    odd = rng.random()
    if odd < 0.05 and len(kinds) >= 7:
        return [[kind] * 2 for kind in rng.sample(kinds, 7)]
    if odd > 0.85 and mask == ORPHANS:
        return [[*kinds, rng.choice(kinds)]]
    if odd > 0.9 and mask in SUITS:
        return [[*kinds, *kinds[:1] * 2, *kinds[-1:] * 2, rng.choice(kinds)]]
    lows = [kind for kind in kinds if kind < FIRST_WIND and kind % 9 < 7 and mask >> kind & 7 == 7]
    kongs = 0.7 if odd > 0.8 and not chows else 0.15
    while True:
        groups = [[rng.choice(kinds)] * 2]
        for _ in range(4):
            if rng.random() < chows:
                groups.append(list(range(low := rng.choice(lows), low + 3)))
            else:
                groups.append([rng.choice(kinds)] * (3 + (rng.random() < kongs)))
        if max(Counter(kind for group in groups for kind in group).values()) <= 4:
            return groups


def _entry(rng, themes):
    kinds = _groups(rng, themes)
    copies = Counter(kind for group in kinds for kind in group)
    groups = [[TILES[kind] for kind in group] for group in kinds]
    for red in RED_FIVES:
        if rng.randrange(4) < copies[red.kind]:
            group = rng.choice([group for group in groups if red.kind in group])
            group[group.index(red.kind)] = red
    calls = rng.choice((0, 0.5))
    sets, concealed = {"chows": (), "pongs": (), "kongs": (), "concealed_kongs": ()}, []
    for group in groups:
        called = rng.random() < calls
        if len(group) == 4:
            sets["kongs" if called else "concealed_kongs"] += (notation(group),)
        elif len(group) == 3 and called:
            sets["pongs" if group[0].kind == group[1].kind else "chows"] += (notation(group),)
        else:
            concealed += group
    winning = concealed.pop(rng.randrange(len(concealed)))
    closed, declared = not (sets["chows"] or sets["pongs"] or sets["kongs"]), any(sets.values())
    kongs = len(sets["kongs"] + sets["concealed_kongs"])
    possible = {"last_tile": True, "replacement": kongs, "robbed_kong": copies[winning.kind] == 1}
    possible["first_turn"] = not declared
    luck = rng.choice([name for name, can in possible.items() if can]) if rng.random() < 0.15 else None
    riichi = closed and luck != "first_turn" and rng.random() < 0.5
    double = riichi and rng.random() < 0.1
    ippatsu = riichi and luck != "replacement" and not (double and (luck or declared)) and rng.random() < 0.2
    return Entry(
        notation(concealed),
        winning.name,
        seat_wind=rng.randrange(4),
        round_wind=rng.randrange(3),
        self_drawn=luck != "robbed_kong" and rng.random() < 0.4,
        riichi=riichi and not double,
        double_riichi=double,
        ippatsu=ippatsu,
        indicators=notation(rng.choices(TILES[:KINDS], k=1 + kongs)),
        ura_indicators=notation(rng.choices(TILES[:KINDS], k=(1 + kongs) * riichi)),
        **sets,
        **({luck: True} if luck else {}),
    )


def entries(count, themes=THEMES, seed=1):
    rng = random.Random(seed)
    return [_entry(rng, themes) for _ in range(count)]


_OPTIONS = OptionalRules(has_open_tanyao=True, has_aka_dora=True)


def peer_arguments(hand):
    """For `HandCalculator.estimate_hand_value`. It numbers tiles 0 to 135, with the first of each five red."""
    used = Counter()

    def number(tile):
        if tile.red:
            return 4 * tile.kind
        used[tile.kind] += 1
        return 4 * tile.kind + 4 - used[tile.kind]

    melds = [
        Meld({CHOW: Meld.CHI, PONG: Meld.PON}.get(meld.type, Meld.KAN), [*map(number, meld.tiles)], meld.is_open)
        for meld in hand.melds
    ]
    tiles = [*map(number, (hand.winning, *hand.concealed)), *(tile for meld in melds for tile in meld.tiles)]
    config = HandConfig(
        is_tsumo=hand.self_drawn,
        is_riichi=hand.riichi and not hand.double_riichi,
        is_daburu_riichi=hand.double_riichi,
        is_ippatsu=hand.ippatsu,
        is_rinshan=hand.replacement,
        is_chankan=hand.robbed_kong,
        is_haitei=hand.last_tile and hand.self_drawn,
        is_houtei=hand.last_tile and not hand.self_drawn,
        is_tenhou=hand.first_turn and hand.seat_wind == EAST,
        is_chiihou=hand.first_turn and hand.seat_wind != EAST,
        player_wind=FIRST_WIND + hand.seat_wind,
        round_wind=FIRST_WIND + hand.round_wind,
        options=_OPTIONS,
    )
    return {
        "tiles": tiles,
        "win_tile": tiles[0],
        "melds": melds,
        "dora_indicators": [4 * tile.kind + 1 for tile in hand.indicators],
        "ura_dora_indicators": [4 * tile.kind + 1 for tile in hand.ura_indicators],
        "config": config,
    }
