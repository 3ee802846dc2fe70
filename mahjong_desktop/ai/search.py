"""Every shortest way from a hand to a win, and the ways round by a prized pong, with the best discard at each step.

A set claimed on the way stays among the concealed tiles and only marks the hand as opened, so one pass
values each hand both closed and open.
"""

from operator import attrgetter, itemgetter

from mahjong_desktop.ai.aims import kinds_held
from mahjong_desktop.ai.prospects import Prospect, Race, claimable
from mahjong_desktop.ai.reading import Reading
from mahjong_desktop.ai.stakes import IN_RIICHI, OPENED, UNDECLARED, Payoffs, Valuer
from mahjong_desktop.core.packed import WEIGHT, copies
from mahjong_desktop.core.shanten import irregular_shanten, shanten, useful_kinds
from mahjong_desktop.core.tiles import KINDS, kinds_in

Both = tuple[Prospect, Prospect]  # kept closed, and opened
_Step = tuple[float, float, float, Prospect]  # the score it leads to, its rate, the part claimed, and where it leads
_Wait = tuple[int, float, Payoffs]
_SCORE, _FIRST = attrgetter("score"), itemgetter(0)
_NOTHING = Prospect(0)


class Search:
    """For the hands that one holding, `packed`, leads to. Its discards and those on the way count for furiten."""

    def __init__(
        self, packed: int, sets: int, irregular: bool, valuer: Valuer, reading: Reading, race: Race, river: int | None
    ) -> None:
        """`river` is the mask of the kinds already discarded, or None where there is no furiten."""
        self._sets, self._valuer, self._reading, self._race, self._river = sets, valuer, reading, race, river
        self._irregular = irregular and sets == 4 and min(irregular_shanten(packed)) <= shanten(packed, sets)
        self._start = start = [copies(packed, kind) for kind in range(KINDS)]
        self._rates = [  # by kind and by copies held, the chance of drawing another
            [chance * max(0, left - max(0, held - had)) for held in range(5)]
            for chance, left, had in zip(reading.each_copy, reading.left, start, strict=True)
        ]
        self._waiting: dict[int, Both] = {}
        self._holding: dict[int, Both] = {}

    @property
    def nodes(self) -> int:
        return len(self._waiting)

    def distance(self, packed: int) -> int:
        return shanten(packed, self._sets, self._irregular)

    def unready(self, packed: int) -> Prospect:
        return self._before_draw(packed, kinds_in(kinds_held(packed)[0]))[not self._valuer.closed]

    def ready(self, packed: int, riichi: bool, improving: bool) -> Prospect:
        """With `improving`, an undeclared hand may still change to a better wait or value."""
        useful = useful_kinds(packed, self._sets, self._irregular)[1]
        manner = IN_RIICHI if riichi else UNDECLARED if self._valuer.closed else OPENED
        now = self._finish(*self._waits(packed, useful), manner)
        return self._improved(packed, useful, now) if improving and not riichi else now

    def is_furiten(self, packed: int) -> bool:
        return self._waits(packed, useful_kinds(packed, self._sets, self._irregular)[1])[1]

    def _before_draw(self, packed: int, spare: list[int]) -> Both:
        """`spare` includes every kind that the hand can do without."""
        if found := self._waiting.get(packed):
            return found
        sets, irregular, closed = self._sets, self._irregular, self._valuer.closed
        distance, useful = useful_kinds(packed, sets, irregular)
        if not distance:
            waits, furiten = self._waits(packed, useful)
            kept = self._finish(waits, furiten, IN_RIICHI) if closed else _NOTHING
            if closed and any(wait[2][UNDECLARED][1] for wait in waits):
                kept = max(kept, self._finish(waits, furiten, UNDECLARED), key=_SCORE)
            found = self._waiting[packed] = kept, self._finish(waits, furiten, OPENED)
            return found

        spare = [k for k in spare if copies(packed, k) and shanten(packed - WEIGHT[k], sets, irregular) == distance]
        pongs, chows = claimable(packed)
        if_closed: list[_Step] = []
        if_open: list[_Step] = []
        for kind in kinds_in(useful | pongs & self._valuer.prized):
            if rate := self._rates[kind][copies(packed, kind)]:
                more = packed + WEIGHT[kind]
                kept, opened = self._holding.get(more) or (
                    self._after_draw(more, spare, distance - 1) if useful >> kind & 1 else self._aside(more, distance)
                )
                claimed = 0.0
                if (pongs | chows) >> kind & 1:
                    claimed = rate * self._reading.released[kind] / (1 if pongs >> kind & 1 else 3)
                rate *= self._race.widening
                if_open.append((opened.score, rate + claimed, claimed, opened))
                if closed:
                    if_closed.append((kept.score, rate, 0.0, kept))
                    if claimed:
                        if_closed.append((opened.score, claimed, claimed, opened))
        found = self._waiting[packed] = (
            self._race_for(if_closed, distance) if closed else _NOTHING,
            self._race_for(if_open, distance),
        )
        return found

    def _after_draw(self, packed: int, spare: list[int], distance: int) -> Both:
        sets, irregular = self._sets, self._irregular
        spare = [kind for kind in spare if shanten(packed - WEIGHT[kind], sets, irregular) == distance]
        best_kept = best_opened = _NOTHING
        for kind in spare:
            rest = packed - WEIGHT[kind]
            kept, opened = self._waiting.get(rest) or self._before_draw(rest, spare)
            if kept.score > best_kept.score:
                best_kept = kept
            if opened.score > best_opened.score:
                best_opened = opened
        found = self._holding[packed] = best_kept, best_opened
        return found

    def _aside(self, packed: int, distance: int) -> Both:
        """After a prized pong that was no step. Such pongs are never broken up, so the search still ends."""
        held, _, tripled = kinds_held(packed)
        return self._after_draw(packed, kinds_in(held & ~(tripled & self._valuer.prized)), distance)

    def _race_for(self, steps: list[_Step], distance: int) -> Prospect:
        """Takes the steps from the best down, while taking one beats waiting for a better."""
        steps.sort(key=_FIRST, reverse=True)
        total = hurry = self._race.hurry
        score = win = ready = riichi = claimed = 0.0
        gain = 0j
        for worth, rate, by_claim, after in steps:
            if worth * total <= score:
                break
            total += rate
            claimed += by_claim
            score += rate * worth
            win += rate * after.win
            gain += rate * after.gain
            ready += rate * after.ready
            riichi += rate * after.riichi
        return Prospect(
            distance, score / total, win / total, gain / total, ready / total, riichi / total, total - hurry, claimed
        )

    def _waits(self, packed: int, useful: int) -> tuple[list[_Wait], bool]:
        waits, thrown = [], False
        for kind in kinds_in(useful):
            held = copies(packed, kind)
            thrown |= held < self._start[kind]
            if rate := self._rates[kind][held]:
                waits.append((kind, rate, self._valuer.payoffs(packed + WEIGHT[kind], kind)))
        return waits, self._river is not None and (thrown or bool(useful & self._river))

    def _finish(self, waits: list[_Wait], furiten: bool, manner: int) -> Prospect:
        released = self._reading.released if manner else self._reading.released_to_riichi
        drawn = claimed = 0.0
        gain = 0j
        for kind, rate, payoffs in waits:
            self_drawn, on_discard = payoffs[manner]
            if self_drawn is not None:
                drawn += rate
                gain += rate * self_drawn
            if on_discard is not None and not furiten:
                rate *= released[kind]
                claimed += rate
                gain += rate * on_discard
        rate = drawn + claimed
        total = rate + self._race.last_hurry
        return self._race.prospect(0, rate / total, gain / total, 1.0, manner == IN_RIICHI, rate, claimed)

    def _improved(self, packed: int, useful: int, now: Prospect) -> Prospect:
        held, side = kinds_in(kinds_held(packed)[0]), not self._valuer.closed
        pongs, chows = claimable(packed) if side else (0, 0)
        total = now.rate + self._race.last_hurry
        win, gain, riichi = now.win * total, now.gain * total, 0.0
        for kind in range(KINDS):
            rate, more = self._rates[kind][copies(packed, kind)], packed + WEIGHT[kind]
            if not rate or useful >> kind & 1:
                continue
            spare = [other for other in held if other != kind]
            after = (self._holding.get(more) or self._after_draw(more, spare, 0))[side]
            # A wait that is no wider and no dearer is no reason to hold back a riichi.
            if after.score > 1.1 * self._before_draw(packed, held)[side].score:
                if (pongs | chows) >> kind & 1:
                    rate *= 1 + self._reading.released[kind] / 3
                total += rate
                win, gain, riichi = win + rate * after.win, gain + rate * after.gain, riichi + rate * after.riichi
        return self._race.prospect(0, win / total, gain / total, 1.0, riichi / total, now.rate, now.claimed)
