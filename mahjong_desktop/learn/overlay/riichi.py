"""The yaku that a riichi hand can aim for, and what stands between it and a win."""

from collections.abc import Iterator

from mahjong_desktop.core.events import StickPaid
from mahjong_desktop.core.melds import CHOW
from mahjong_desktop.core.score import Holding, Line, Unit
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import (
    DRAGONS,
    FIRST_WIND,
    KINDS,
    ORPHANS,
    TILES,
    count_kinds,
    kinds_in,
    mask_of,
    suits_in,
)
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.learn.overlay.patterns import CHOWS, EVERY_KIND, PONGS, Pattern, one_suit, only_of
from mahjong_desktop.rules.riichi.furiten import Furiten, furiten
from mahjong_desktop.rules.riichi.legal import riichi_bar
from mahjong_desktop.rules.riichi.reading import Reading
from mahjong_desktop.rules.riichi.scoring import dora_lines
from mahjong_desktop.rules.riichi.yaku import YAKU

_HONOUR_YAKU = ("seat_wind", "round_wind", "haku", "hatsu", "chun")
_CERTAIN = [yaku for yaku in YAKU if yaku.name in _HONOUR_YAKU]
_DECLARED = [yaku for yaku in YAKU if yaku.name in ("riichi", "double_riichi")]
_OPEN_PATTERNS = (
    only_of(EVERY_KIND & ~ORPHANS, "tanyao"),
    *(Pattern(("sanshoku",), CHOWS[low::7], most_lacking=3) for low in range(7)),
    *(Pattern(("ittsu",), CHOWS[low : low + 7 : 3], most_lacking=3) for low in (0, 7, 14)),
    *(Pattern(("sanshoku_doukou",), PONGS[rank:FIRST_WIND:9]) for rank in range(9)),
    Pattern(("toitoi",), sets=PONGS),
    Pattern(
        ("chanta", "junchan", "honroutou"),
        sets=tuple(each for each in CHOWS + PONGS if mask_of(each) & ORPHANS),
        pairs=ORPHANS,
    ),
    *one_suit("honitsu", "chinitsu"),
)
_TWIN_RUNS = tuple(Pattern(("iipeikou", "ryanpeikou"), (chow, chow), most_lacking=1) for chow in CHOWS)


def _valued(hand: Holding) -> int:
    return DRAGONS | 1 << FIRST_WIND + hand.seat_wind | 1 << FIRST_WIND + hand.round_wind


def _is_closed(hand: Holding) -> bool:
    return not any(meld.is_open for meld in hand.melds)


class RiichiGuide:
    needs_yaku = True

    def patterns(self, hand: Holding) -> Iterator[Pattern]:
        for kind in kinds_in(_valued(hand)):
            yield Pattern(_HONOUR_YAKU, (PONGS[kind],))
        yield from _OPEN_PATTERNS
        held = count_kinds((*hand.concealed, *(tile for m in hand.melds if not m.is_open for tile in m.tiles)))
        most_held = sorted(range(KINDS), key=lambda kind: -held[kind])[:3]
        yield Pattern(("sanankou",), tuple(PONGS[kind] for kind in most_held), most_lacking=1, self_drawn=True)
        if _is_closed(hand):
            yield Pattern(("pinfu",), sets=CHOWS, pairs=EVERY_KIND & ~_valued(hand))
            yield from _TWIN_RUNS

    def earned(self, hand: Holding) -> tuple[Line, ...]:
        tiles = (*hand.concealed, *(tile for meld in hand.melds for tile in meld.tiles))
        kinds = mask_of(tile.kind for tile in tiles)
        pongs = mask_of(kind for kind, count in enumerate(count_kinds(hand.concealed)) if count >= 3)
        pongs |= mask_of(meld.kind for meld in hand.melds if meld.type is not CHOW)
        so_far = Reading(hand, tiles, kinds, suits_in(kinds), _is_closed(hand), _valued(hand), pongs=pongs)
        yaku = [each for each in _DECLARED * hand.riichi + _CERTAIN if each.test(so_far)]
        return (*(Line(each.name, each.closed, Unit.HAN, each.tiles(so_far)) for each in yaku), *dora_lines(so_far))

    def losing_score(self, hand: Holding) -> None:
        return None

    def chances(self, view: Table, seat: int, hand: Holding) -> Iterator[Line]:
        return iter(())

    def in_riichi(self, view: Table, seat: int) -> Table | None:
        if riichi_bar(view, view.players[seat]):
            return None
        declared = view.view(seat)
        declared.players[seat].riichi = True
        declared.apply(StickPaid(seat))
        return declared

    def riichi_objection(self, view: Table, seat: int) -> Message | None:
        player = view.players[seat]
        bar = riichi_bar(view, player)
        return Message(f"rules.illegal.{bar}") if bar and not player.riichi else None

    def furiten(self, view: Table, seat: int, waits: int) -> Remark | None:
        player = view.players[seat]
        kind = furiten(player, waits)
        if kind is None:
            return None
        if kind is Furiten.OWN_DISCARD:
            causes, kinds = list(player.river), waits & player.discarded
        else:
            own = [each.number for each in player.river if each.riichi or not player.riichi]
            others = (each for other in view.players if other is not player for each in other.river)
            causes, kinds = [each for each in others if each.number > max(own, default=-1)], waits & player.passed
        causes = sorted((each for each in causes if kinds >> each.tile.kind & 1), key=lambda each: each.number)
        # A tile that was called, or added to a kan, lies in a meld and not in a river.
        lying = tuple(each.number for each in causes if not each.claimed)
        called = "_called" if kind is Furiten.OWN_DISCARD and not lying else ""
        tile = causes[0].tile if causes else TILES[kinds_in(kinds)[0]]
        points_at = Highlight(discards=lying, kinds=0 if lying else kinds)
        return Remark(Message(f"why.furiten.{kind}{called}", tile=tile), points_at, "furiten")
