"""The doubles that a Yahoo hand can aim for."""

from collections.abc import Iterator

from msgspec.structs import replace

from mahjong_desktop.core.score import Holding, Line, Score, Unit
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import FLOWERS, HONOURS, ORPHANS, SEASONS, kinds_in, mask_of
from mahjong_desktop.learn.overlay.patterns import CHOWS, EVERY_KIND, PONGS, Pattern, one_suit, only_of
from mahjong_desktop.rules import YahooRules
from mahjong_desktop.rules.yahoo.scoring import honour_values


class YahooGuide:
    needs_yaku = False

    def __init__(self, rules: YahooRules) -> None:
        self._rules = rules

    def patterns(self, hand: Holding) -> Iterator[Pattern]:
        reasons = {kind: honour_values(kind, hand.seat_wind, hand.round_wind) for kind in kinds_in(HONOURS)}
        valued = [kind for kind in reasons if reasons[kind]]
        for kind in valued:
            yield Pattern(tuple(f"{reason}_pong" for reason in reasons[kind]), (PONGS[kind],))
        yield Pattern(("all_chows",), sets=CHOWS, pairs=EVERY_KIND & ~mask_of(valued))
        yield Pattern(("all_pongs",), sets=PONGS)
        yield from one_suit("one_suit_with_honours", "one_suit")
        yield only_of(ORPHANS, "terminals_and_honours")

    def earned(self, hand: Holding) -> tuple[Line, ...]:
        return self.losing_score(hand).lines

    def losing_score(self, hand: Holding) -> Score:
        return self._rules.score(hand)

    def chances(self, view: Table, seat: int, hand: Holding) -> Iterator[Line]:
        for tile in (FLOWERS[hand.seat_wind], SEASONS[hand.seat_wind]):
            if self._rules.bonus_tiles and all(tile not in player.bonus for player in view.players):
                lines = self.earned(replace(hand, concealed=(), melds=(), bonus=(tile,)))
                yield from (line for line in lines if line.unit is Unit.DOUBLES)

    def in_riichi(self, view: Table, seat: int) -> None:
        return None

    def riichi_objection(self, view: Table, seat: int) -> None:
        return None

    def furiten(self, view: Table, seat: int, waits: int) -> None:
        return None
