"""Riichi, as in Mahjong Soul's four-player ranked games."""

from typing import ClassVar, Literal

from msgspec import Struct

from mahjong_desktop.core.actions import Action, Menu
from mahjong_desktop.core.events import PerSeat, Setup
from mahjong_desktop.core.ruleset import Progress, Standing
from mahjong_desktop.core.score import Holding, Score, Transfer
from mahjong_desktop.core.steps import Dealer, Flow
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import Tile, full_set, mask_of
from mahjong_desktop.rules.riichi import match, scoring, settlement


class RiichiRules(Struct, frozen=True, tag_field="name", tag="riichi"):
    rounds: Literal[1, 2] = 2  # East only, or East and South
    red_fives: bool = True

    name: ClassVar[str] = "riichi"
    irregular_hands: ClassVar[bool] = True
    may_stop_early: ClassVar[bool] = False
    east_pays_double: ClassVar[bool] = False

    def tiles(self) -> list[Tile]:
        return full_set(red_fives=self.red_fives)

    def first_setup(self) -> Setup:
        return match.setup_for(0, (match.STARTING_POINTS,) * 4)

    # Play is imported on first use: it loads the shanten tables, which scoring a hand has no need of.
    def play_hand(self, dealer: Dealer) -> Flow:
        from mahjong_desktop.rules.riichi import flow

        return flow.play_hand(dealer)

    def menu(self, table: Table, seat: int) -> Menu:
        from mahjong_desktop.rules.riichi import legal

        return legal.menu(table, seat)

    def why_not(self, table: Table, seat: int, action: Action) -> Message:
        from mahjong_desktop.core.refusals import shared_objection
        from mahjong_desktop.rules.riichi import legal

        return shared_objection(table, seat, action, True) or legal.objection(table, seat, action)

    def score(self, hand: Holding) -> Score:
        return scoring.score(hand)

    def win_transfers(self, table: Table, seat: int, score: Score, loser: int | None) -> list[Transfer]:
        return settlement.win_transfers(table, seat, score, loser, first=True)

    def dora_kinds(self, table: Table) -> int:
        return mask_of(scoring.DORA_AFTER[tile.kind] for tile in table.indicators)

    def progress(self, table: Table) -> Progress:
        return match.progress(table, self.rounds)

    def standings(self, scores: PerSeat, sticks: int) -> list[Standing]:
        return match.standings(scores, sticks)
