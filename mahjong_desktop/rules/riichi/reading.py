"""The ways to read a winning hand, with the facts that yaku and fu depend on."""

from msgspec import Struct

from mahjong_desktop.core.melds import CHOW, CONCEALED_KONG
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.score import Holding
from mahjong_desktop.core.shapes import ON_PONG, Shape, Wait, placings, shapes
from mahjong_desktop.core.tiles import DRAGONS, FIRST_WIND, ORPHANS, Tiles, mask_of, suits_in


class Reading(Struct):
    """Sets of kinds are masks. `pongs` includes kongs; `chows` marks each chow's lowest kind."""

    hand: Holding
    tiles: Tiles  # all of them, melds included
    kinds: int
    suits: int  # how many of the numbered ones
    closed: bool
    valued: int  # the dragons and the seat and round winds
    shape: Shape | None = None  # of the concealed tiles; None for seven pairs and thirteen orphans
    wait: Wait = Wait.SINGLE
    finished: int = 0  # the lowest kind of the group that the winning tile finished
    pair: int = 0
    chows: int = 0
    twin_chows: int = 0  # how many pairs of identical concealed chows
    pongs: int = 0
    concealed_pongs: int = 0
    kongs: int = 0
    seven_pairs: bool = False
    thirteen_orphans: bool = False


def readings(hand: Holding) -> list[Reading]:
    """Empty if the hand is not complete."""
    assert hand.winning is not None
    tiles = concealed = (*hand.concealed, hand.winning)
    winning = hand.winning.kind
    closed = True
    melded_chows = melded_pongs = concealed_kongs = kongs = 0
    for meld in hand.melds:
        tiles += meld.tiles
        bit = 1 << meld.tiles[0].kind
        if meld.type is CHOW:
            melded_chows |= bit
        else:
            melded_pongs |= bit
            if len(meld.tiles) == 4:
                kongs |= bit
        if meld.type is CONCEALED_KONG:
            concealed_kongs |= bit
        else:
            closed = False
    valued = DRAGONS | 1 << FIRST_WIND + hand.seat_wind | 1 << FIRST_WIND + hand.round_wind

    found = []
    for shape in shapes(pack(concealed)):
        chows = unmatched = twins = pongs = 0
        for low in shape[1]:
            twins += unmatched >> low & 1
            unmatched ^= 1 << low
            chows |= 1 << low
        for kind in shape[2]:
            pongs |= 1 << kind
        pair, chows = 1 << shape[0], chows | melded_chows
        kinds = pair | pongs | melded_pongs | chows | chows << 1 | chows << 2
        for wait, low in placings(shape, winning):
            # A triplet finished by ron is open.
            hidden = pongs ^ 1 << low if wait is ON_PONG and not hand.self_drawn else pongs
            found.append(
                Reading(
                    hand, tiles, kinds, suits_in(kinds), closed, valued, shape, wait, low, pair,
                    chows, twins, pongs | melded_pongs, hidden | concealed_kongs, kongs,
                )
            )  # fmt: skip
    # Seven pairs that also make four sets are worth more that way, as ryanpeikou.
    if not found and not hand.melds:
        held = sorted([tile.kind for tile in tiles])
        kinds = mask_of(held)
        if kinds == ORPHANS:
            found.append(Reading(hand, tiles, kinds, suits_in(kinds), True, valued, thirteen_orphans=True))
        elif kinds.bit_count() == 7 and held[::2] == held[1::2]:
            found.append(Reading(hand, tiles, kinds, suits_in(kinds), True, valued, seven_pairs=True))
    return found
