"""What a riichi hand could score: the rules' own yaku tests, asked once for each finished hand."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

from mahjong_desktop.ai import aims
from mahjong_desktop.ai.clues import ALL_KINDS
from mahjong_desktop.ai.prospects import Gain
from mahjong_desktop.ai.stakes import IN_RIICHI, OPENED, Payoff, Payoffs, Route, Stakes, Valuer
from mahjong_desktop.core.melds import CHOW, Meld
from mahjong_desktop.core.packed import WEIGHT, copies, pack
from mahjong_desktop.core.score import Holding
from mahjong_desktop.core.shanten import irregular_shanten, useful_kinds
from mahjong_desktop.core.shapes import Wait
from mahjong_desktop.core.tiles import FIRST_DRAGON, FIRST_WIND, ORPHANS, RED_FIVES, TERMINALS, Tiles, kinds_in
from mahjong_desktop.rules.riichi.fu import fu_items, rounded_fu
from mahjong_desktop.rules.riichi.reading import readings
from mahjong_desktop.rules.riichi.yaku import find_yaku, find_yakuman, is_pinfu

HAN_PER_INDICATOR = 0.4
_LUCK = (0.55, 0.31, 0.10, 0.04)  # the chances of 0 to 3 more han from ura dora and ippatsu
_YAKUMAN = 13
_SIMPLES_BREADTH, _SUIT_BREADTH, _PONGS_BREADTH, _PAIRS_BREADTH = 0.75, 0.57, 0.4, 0.5
_SIMPLES_HAN = 0.6  # how far a closed hand counts on all simples
_LOOSE_VALUED, _LOOSE_DORA = 0.007, 0.14  # see `promise`
_PONG_REACH = ((0, 0, 0.1, 0.24), (0, 0.55, 0.8, 0.8))  # holding one or two, by the copies left

_Han = tuple[int, int, int]  # if closed, if open, and the fu on a closed ron: 30 only for pinfu


@lru_cache(maxsize=1 << 15)
def yaku_han(complete: int, melds: tuple[Meld, ...], seat_wind: int, round_wind: int) -> tuple[_Han, int, _Han]:
    """Its han without riichi, tsumo or dora; then the winning kinds that earn more, and what they earn."""
    *concealed, last = aims.unpack(complete)
    plain, special, best = (0, 0, 40), 0, (0, 0, 40)
    for reading in readings(Holding(tuple(concealed), melds, last, False, seat_wind, round_wind)):
        shape, hidden = reading.shape, reading.concealed_pongs
        if shape:  # read it as if the winning tile had finished a chow, whichever tile that is
            hidden |= sum(1 << kind for kind in shape[2])
            reading.wait, reading.concealed_pongs = Wait.TWO_SIDED, hidden
        yakuman = [yaku for yaku in find_yakuman(reading) if yaku.name != "suuankou"]
        yaku = find_yaku(reading)
        closed = _YAKUMAN if yakuman else sum([each.closed for each in yaku])
        opened = _YAKUMAN if yakuman and yakuman[0].open else sum([each.open for each in yaku])
        fu = rounded_fu(sum([item[1] for item in fu_items(reading)]) + 10 * (not reading.closed))
        if shape and is_pinfu(reading):
            special |= sum({1 << low + end for low in shape[1] for end in (0, 2) if low % 9 != 6 - 3 * end})
            best, closed, fu = max(best, (closed, opened, fu)), closed - 1, 40
        elif hidden.bit_count() == 3 and not yakuman:
            special |= ~hidden
            best = max(best, (closed, opened - 2 * reading.closed, fu))
            closed, opened = closed - 2, opened - 2
        elif hidden.bit_count() == 4:
            closed += 6  # four concealed triplets, but only if self-drawn
        plain = max(plain, (closed, opened, fu if fu == 25 else max(fu, 40)))
    return plain, special, max(best, plain)


class RiichiValuer(Valuer):
    def __init__(
        self,
        stakes: Stakes,
        win: Callable[[int, int | None, float, int], Gain],
        tiles: Tiles,
        melds: tuple[Meld, ...],
        unseen: list[int],
        dora: list[int],
        red_fives: bool,
    ) -> None:
        view, player = stakes.view, stakes.view.players[stakes.seat]
        self._stakes, self._win, self._melds, self._unseen = stakes, win, melds, unseen
        self.closed = not any(meld.is_open for meld in melds)
        self._winds = view.setup.winds[stakes.seat], view.setup.round_wind
        self._sets, self._melded = 4 - len(melds), aims.melded_kinds(melds)
        self._values = stakes.skill.values_hand
        self._dora = dora * self._values
        laid = [tile for meld in melds for tile in meld.tiles]
        new_kongs = sum(meld.is_kong for meld in melds) - sum(meld.is_kong for meld in player.melds)
        self._laid_dora = sum(tile.red + self._dora.count(tile.kind) for tile in laid) + new_kongs * HAN_PER_INDICATOR
        self._ura = (len(view.indicators) + new_kongs - 1) * HAN_PER_INDICATOR + player.double_riichi
        self._may_declare = player.riichi or (player.score >= 1000 and view.live >= 4)
        self._reds = [tile.kind for tile in tiles if tile.red]
        seen = {*player.tiles, *laid, *view.indicators}
        for other in view.players:
            seen.update([discard.tile for discard in other.river], *(meld.tiles for meld in other.melds))
        self._hidden_reds = [  # the kind, how many are held, and the chance that another is the red one
            (red.kind, copies(pack(tiles), red.kind), 1 / unseen[red.kind])
            for red in RED_FIVES
            if red_fives and self._values and red not in seen and unseen[red.kind]
        ]
        self._by_hand: dict[int, tuple[Payoffs, int, Payoffs]] = {}
        self._by_han: dict[tuple[_Han, float], Payoffs] = {}

    def _bonus_han(self, packed: int) -> float:
        han = self._laid_dora
        for kind in self._dora:
            han += copies(packed, kind)
        for kind in self._reds:
            han += copies(packed, kind) > 0
        for kind, held, chance in self._hidden_reds:
            if (more := copies(packed, kind) - held) > 0:
                han += more * chance
        return round(han * 8) / 8 * self._values

    def payoffs(self, complete: int, winning: int) -> Payoffs:
        found = self._by_hand.get(complete)
        if found is None:
            plain, special, best = yaku_han(complete, self._melds, *self._winds)
            bonus = self._bonus_han(complete)
            usual = self._payoffs(plain, bonus)
            found = self._by_hand[complete] = usual, special, self._payoffs(best, bonus) if special else usual
        return found[2] if found[1] >> winning & 1 else found[0]

    def _payoffs(self, han: _Han, bonus: float) -> Payoffs:
        if found := self._by_han.get((han, bonus)):
            return found
        closed, opened, fu = han
        if not self._values:
            closed, opened = min(closed, 1), min(opened, 1)
        drawn_fu, open_fu = fu if fu == 25 else fu - 10, max(30, fu - 10)
        in_riichi: Payoff = (None, None)
        undeclared = in_the_open = in_riichi
        if opened:
            in_the_open = self._drawn(opened + bonus, open_fu), self._claimed(opened + bonus, open_fu)
        if self.closed:
            undeclared = (
                self._drawn(closed + bonus + 1, drawn_fu),
                self._claimed(closed + bonus, fu) if closed else None,
            )
            declared = closed + bonus + 1 + self._ura
            if self._may_declare:
                in_riichi = (
                    sum([chance * self._drawn(declared + 1 + more, drawn_fu) for more, chance in enumerate(_LUCK)]),
                    sum([chance * self._claimed(declared + more, fu) for more, chance in enumerate(_LUCK)]),
                )
        found = self._by_han[han, bonus] = in_riichi, undeclared, in_the_open
        return found

    def _drawn(self, han: float, fu: int) -> Gain:
        return self._win(self._stakes.seat, None, han, fu)

    def _claimed(self, han: float, fu: int) -> Gain:
        seat, (a, b, c) = self._stakes.seat, self._stakes.others
        return (self._win(seat, a, han, fu) + self._win(seat, b, han, fu) + self._win(seat, c, han, fu)) / 3

    def _gain(self, manner: int, han: float, packed: int, fu: int = 40) -> Gain:
        """For a route: `han` is the yaku that it can expect, and dora are counted among the `packed` tiles."""
        whole = int(han)
        bonus = self._bonus_han(packed) + (han - whole) * self._values
        drawn, claimed = self._payoffs((whole, whole, fu), round(bonus * 8) / 8)[manner]
        return 0.4 * (drawn or 0.0) + 0.6 * (claimed or 0.0)

    def _pong_han(self, kind: int) -> int:
        return (kind >= FIRST_DRAGON) + self._winds.count(kind - FIRST_WIND)

    def routes(self, packed: int, junk: int, distance: int) -> Iterator[Route]:
        sets, valued, gain = self._sets, self._stakes.valued, self._gain
        held, paired, tripled = aims.kinds_held(packed)
        certain = sum([self._pong_han(kind) for kind in kinds_in((tripled | self._melded) & valued)])
        pairs = kinds_in(paired & ~tripled & valued)
        likely = sum([self._pong_han(kind) * _PONG_REACH[1][self._unseen[kind]] * 0.6 for kind in pairs])
        to_come = min(distance, 3) * 0.08  # dora yet to be drawn
        nearest, useful = useful_kinds(packed, sets)
        used, farthest = packed - junk, distance + 2
        simples = None
        if not self._melded & ORPHANS:
            kept = (packed & ~aims.HONOUR_KEY) - aims.only(packed, held & TERMINALS)
            simples = aims.within(kept, ALL_KINDS & ~ORPHANS, sets, farthest)
        if self.closed:
            shape = 0.25 * (not tripled) + (
                (0.75, 0.3, 0.1)[min(2, simples[0] - nearest)] * _SIMPLES_HAN if simples else 0
            )
            han = certain + likely / 3 + shape + to_come
            yield Route("riichi", nearest, useful, packed, gain(IN_RIICHI, han, used), pongs=False)
            if sets == 4:
                yield from self._irregular_routes(packed, distance, held, paired)
        if certain:
            yield Route("open", nearest, useful, packed, gain(OPENED, certain + likely + to_come, used))
        elif sets:
            for kind in pairs or kinds_in(held & valued * (not self.closed)):
                reach = _PONG_REACH[paired >> kind & 1][self._unseen[kind]]
                han = self._pong_han(kind) + likely * (len(pairs) > 1) / 2 + to_come
                aim = aims.with_pong_of(packed, kind, sets)
                yield Route(f"pong {kind}", *aim, gain(OPENED, han, used), reach=reach)
        if simples:
            serving = simples[2] if simples[0] > nearest else _shared(simples[2], used)
            yield Route("simples", *simples, gain(OPENED, 1 + to_come, serving), breadth=_SIMPLES_BREADTH)
        if not self._values and self.closed:
            return
        for suit, aim in aims.one_suit(packed, self._melded, sets, farthest):
            han = 2.25 + certain + likely if aim[2] & aims.HONOUR_KEY or self._melded >> FIRST_WIND else 4
            yield Route(f"suit {suit}", *aim, gain(OPENED, han, aim[2]), breadth=_SUIT_BREADTH)
        if all(meld.type is not CHOW for meld in self._melds) and (aim := aims.all_pongs(packed, sets))[0] <= farthest:
            worth = gain(OPENED, 2.2 + certain + likely, aims.only(packed, paired), 50)
            yield Route("pongs", *aim, worth, chows=False, breadth=_PONGS_BREADTH)

    def _irregular_routes(self, packed: int, distance: int, held: int, paired: int) -> Iterator[Route]:
        pairs, orphans = irregular_shanten(packed)
        if pairs <= min(distance + 1, 3):
            alike = sum([2 * WEIGHT[kind] for kind in kinds_in(paired)])
            gain = self._gain(IN_RIICHI, 2.2, alike, 25)
            yield Route("pairs", pairs, held & ~paired, packed, gain, pongs=False, breadth=_PAIRS_BREADTH)
        if orphans <= min(distance + 1, 4) and all(self._unseen[kind] for kind in kinds_in(ORPHANS & ~held)):
            useful = ORPHANS & ~held if paired & ORPHANS else ORPHANS
            yield Route("orphans", orphans, useful, packed, self._claimed(_YAKUMAN, 30), pongs=False, breadth=0.42)

    def promise(self, kind: int) -> float:
        if not self._values:
            return 0.0
        left = self._unseen[kind]
        if kind >= FIRST_WIND:
            return (
                (math.sqrt(self._pong_han(kind)) * _LOOSE_VALUED + self._dora.count(kind) * 0.012) * left * (left - 1)
            )
        beside = sum(abs(kind - dora) in (1, 2) and kind // 9 == dora // 9 for dora in self._dora)
        return _LOOSE_DORA * (self._dora.count(kind) + (kind in self._reds)) + 0.012 * beside


def _shared(first: int, second: int) -> int:
    """The tiles that two packed hands have in common."""
    kinds = kinds_in(aims.kinds_held(first)[0])
    return sum([min(copies(first, kind), copies(second, kind)) * WEIGHT[kind] for kind in kinds])
