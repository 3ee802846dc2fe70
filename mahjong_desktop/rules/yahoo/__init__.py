"""Yahoo! Mahjong: Chinese classical rules."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from mahjong_desktop.core.actions import Action, Menu
from mahjong_desktop.core.events import PerSeat, Setup
from mahjong_desktop.core.ruleset import Progress, Standing, ranking
from mahjong_desktop.core.score import Holding, Score, Transfer
from mahjong_desktop.core.steps import Dealer, Flow
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.core.tiles import Tile, full_set
from mahjong_desktop.rules.yahoo import match, scoring, settlement

HIGHEST_LIMIT = 65_536


class YahooRules(Struct, frozen=True, tag_field="name", tag="yahoo"):
    rounds: Literal[0, 1, 2, 4] = 1  # 0 is a single hand
    limit: Annotated[int, Meta(ge=1, le=HIGHEST_LIMIT)] = 500
    bonus_tiles: bool = True

    name: ClassVar[str] = "yahoo"
    irregular_hands: ClassVar[bool] = False
    may_stop_early: ClassVar[bool] = True
    east_pays_double: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if not 1 <= self.limit <= HIGHEST_LIMIT:
            raise Refusal("errors.limit", limit=self.limit, highest=HIGHEST_LIMIT)

    def tiles(self) -> list[Tile]:
        return full_set(bonus_tiles=self.bonus_tiles)

    def first_setup(self) -> Setup:
        return match.setup_for(0, (0, 0, 0, 0))

    # Play is imported on first use: it loads the shanten tables, which scoring a hand has no need of.
    def play_hand(self, dealer: Dealer) -> Flow:
        from mahjong_desktop.rules.yahoo import flow

        return flow.play_hand(dealer, self.limit)

    def menu(self, table: Table, seat: int) -> Menu:
        from mahjong_desktop.rules.yahoo import legal

        return legal.menu(table, seat)

    def why_not(self, table: Table, seat: int, action: Action) -> Message:
        from mahjong_desktop.core.refusals import shared_objection
        from mahjong_desktop.rules.yahoo import legal

        return shared_objection(table, seat, action, False) or legal.objection(action)

    def score(self, hand: Holding) -> Score:
        return scoring.score(hand, self.limit)

    def win_transfers(self, table: Table, seat: int, score: Score, loser: int | None) -> list[Transfer]:
        return settlement.winnings(seat, score.total, table.east)

    def dora_kinds(self, table: Table) -> int:
        return 0

    def progress(self, table: Table) -> Progress:
        return match.progress(table, self.rounds)

    def standings(self, scores: PerSeat, sticks: int) -> list[Standing]:
        return [Standing(seat, rank, scores[seat]) for rank, seat in enumerate(ranking(scores), 1)]
