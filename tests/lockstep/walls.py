"""Walls for the lockstep: shuffled, clumped, and built towards events that chance would not reach."""

import re

from mahjong_desktop.core.arranged import arranged_wall
from mahjong_desktop.core.tiles import HONOURS, KINDS, ORPHANS, SUITS, TERMINALS, full_set, mask_of

TILE_SET = full_set(red_fives=True)
_FAMILIES = (HONOURS, ORPHANS, TERMINALS, *SUITS, SUITS[0] | HONOURS, mask_of((19, 20, 21, 23, 25, 32)))

_READY = ("555789m345678p", "667789m345789s", "113355p345789s")


def _feeding(*spares):
    """Hands that are whole but for these tiles, and so discard them early."""
    return [spare + ready[: len(ready) if len(spare) == 2 else 7] for spare, ready in zip(spares, _READY, strict=False)]


# The way to play, hands in any seats, then tiles for the first draws and for the replacements, in any order.
SCENES = {
    "kokushi": ("greedy", ["119m19p19s123456z"], "777z", ""),
    "kokushi_13": ("greedy", ["19m19p19s1234567z"], "1m9p3z", ""),
    "orphans_rob": ("greedy", ["119m19p19s123456z", "7777z"], "", ""),
    "orphans_rob_second": ("caller", ["119m19p19s123456z", "7777z222m", *_feeding("2m")], "", ""),
    "suuankou": ("greedy", ["111m333p777s88s22z"], "88s22z", ""),
    "suuankou_tanki": ("greedy", ["111m333p777s222z8s"], "88s", ""),
    "daisangen": ("caller", ["556677z123m99p", *_feeding("5z", "6z", "7z")], "9p9p", ""),
    "daisuushii": ("caller", ["11223344z9p", *_feeding("12z", "3z", "4z")], "9p", ""),
    "liable_tsumo": ("patient", ["556677z111z99p", *_feeding("5z", "6z", "7z")], "9p9p", ""),
    "liable_stacked": ("patient", ["556677z11133z", *_feeding("5z", "6z", "7z")], "", ""),
    "liable_double": ("patient", ["556677z23m99p", "23m234p678p234s66s", *_feeding("56z", "7z")], "", ""),
    "shousuushii": ("caller", ["11122233z44z123m"], "34z", ""),
    "chinroutou": ("caller", ["111999m11p99p11s"], "19p1s", ""),
    "ryuuiisou": ("caller", ["22334466s88s66z"], "68s6z", ""),
    "chuuren": ("greedy", ["1112245678999p"], "333p", ""),
    "chuuren_9": ("greedy", ["1112345678999s"], "28s", ""),
    "suukantsu": ("caller", ["1111m2222p3333s7z"], "222z", "777z2z"),
    "four_kongs": ("caller", ["1111m2222p", "3333s777z", "999s888p"], "7z9s8p", ""),
    "three_winners": (
        "greedy",
        ["23m234p678p234s88s", "23m345p789p345s99s", "56m123p678s567s11p", "4m111222333z999m"],
        "",
        "",
    ),
    "four_riichi": (
        "greedy",
        ["123m123p123s789s1z", "234m234p234s678s2z", "345m345p345s789p3z", "678m678p789m111p4z"],
        "",
        "",
    ),
    "four_winds": ("orphans", ["3z22334466778m", "3z22334466778p", "3z22334466778s", "3z55m55p55s88m88p88s"], "", ""),
    "nine_terminals": ("random", ["19m19p19s1234z", "19m19p1567z9s"], "", ""),
    "robbed_kong": ("patient", ["44m258p147s12347z", "23m234p678p234s66s", *_feeding("4m")], "4m", ""),
    "all_four_held": ("drawn", ["123456789m1111p", "2222s13s789p555z4z"], "", ""),
    "nothing_to_discard": ("random", ["1112344p556677z", "4p4p56z", "14m7z"], "", ""),
    "riichi_kong": ("greedy", ["111222333m4m789p", "2223444p678s111z", "3334567s999m22z"], "123m24p3s1z9m", ""),
    "nagashi": ("orphans", ["119m19p19s123456z", "99m1p9p1s9s1234777z"], "", ""),
}


def shuffled(rng):
    return tuple(rng.sample(TILE_SET, len(TILE_SET)))


def clumped(rng):
    """Equal tiles lie near one another, or one family of tiles comes first."""
    if rng.random() < 0.5:
        centres, spread = [rng.random() for _ in range(KINDS)], rng.choice((0.03, 0.1, 0.25))
        return tuple(sorted(TILE_SET, key=lambda tile: rng.gauss(centres[tile.kind], spread)))
    family, lead = rng.choice(_FAMILIES), rng.uniform(0.5, 1.2)
    return tuple(sorted(TILE_SET, key=lambda tile: rng.random() - lead * (family >> tile.kind & 1)))


def _scattered(text, places, rng):
    tiles = [digit + run[-1] for run in re.findall(r"\d+\D", text) for digit in run[:-1]]
    tiles += ["?"] * (places - len(tiles))
    return "".join(rng.sample(tiles, len(tiles)))


def built(name, rng):
    """The way to play the scene, and a wall for it."""
    style, hands, draws, replacements = SCENES[name]
    hands = rng.sample([*hands, "", "", ""][:4], 4)
    draws, replacements = _scattered(draws, rng.choice((4, 12, 24)), rng), _scattered(replacements, 4, rng)
    return style, arranged_wall(TILE_SET, hands, draws, replacements, seed=rng.getrandbits(32))
