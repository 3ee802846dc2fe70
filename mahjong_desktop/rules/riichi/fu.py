"""Fu: the small points of a hand."""

from mahjong_desktop.core.shapes import NARROW_WAITS, SINGLE
from mahjong_desktop.core.tiles import FIRST_DRAGON, FIRST_WIND, ORPHANS, kinds_in
from mahjong_desktop.rules.riichi.reading import Reading
from mahjong_desktop.rules.riichi.yaku import is_pinfu

# The rule, its fu, and the kinds of the tiles that earned it.
FuItem = tuple[str, int, tuple[int, ...]]


def fu_items(r: Reading) -> list[FuItem]:
    if r.shape is None:
        return [("fu_seven_pairs", 25, ())] if r.seven_pairs else []
    hand, pair = r.hand, r.shape[0]
    items: list[FuItem] = [("fu_base", 20, ())]
    if not hand.self_drawn:
        if r.closed:
            items.append(("fu_closed_ron", 10, ()))
    elif not is_pinfu(r):
        items.append(("fu_tsumo", 2, ()))
    for kind in kinds_in(r.pongs):
        concealed, major, kong = r.concealed_pongs >> kind & 1, ORPHANS >> kind & 1, r.kongs >> kind & 1
        size = concealed + major + 2 * kong
        items.append((_SET_NAMES[concealed][major][kong], 2 << size, (kind,) * (3 + kong)))
    if r.pair & r.valued:
        if pair >= FIRST_DRAGON:
            items.append(("fu_dragon_pair", 2, (pair, pair)))
        if pair == FIRST_WIND + hand.seat_wind:
            items.append(("fu_seat_wind_pair", 2, (pair, pair)))
        if pair == FIRST_WIND + hand.round_wind:
            items.append(("fu_round_wind_pair", 2, (pair, pair)))
    if r.wait in NARROW_WAITS:
        low = r.finished
        items.append((_WAIT_NAMES[r.wait], 2, (low, low) if r.wait is SINGLE else (low, low + 1, low + 2)))
    if len(items) == 1 and not r.closed:
        items.append(("fu_open_minimum", 10, ()))
    return items


def rounded_fu(fu: int) -> int:
    return fu if fu == 25 else -(-fu // 10) * 10


_WAIT_NAMES = {wait: f"{wait}_wait" for wait in NARROW_WAITS}
_SET_NAMES = [
    [[f"fu_{hidden}_{major}{size}" for size in ("pon", "kan")] for major in ("", "major_")]
    for hidden in ("open", "closed")
]
