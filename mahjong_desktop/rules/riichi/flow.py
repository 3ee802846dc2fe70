"""One hand, from the deal to the settlement."""

from msgspec.structs import replace

from mahjong_desktop.core.actions import Abort, Declare, Discard
from mahjong_desktop.core.events import (
    Discarded,
    Ending,
    HandEnded,
    IndicatorFlipped,
    Melded,
    ShownHand,
    StickPaid,
)
from mahjong_desktop.core.holdings import winning_holding
from mahjong_desktop.core.melds import without
from mahjong_desktop.core.score import Transfer
from mahjong_desktop.core.steps import Dealer, Flow, collect_claims
from mahjong_desktop.core.wall import indicator_place
from mahjong_desktop.rules.riichi.draws import abortive_draw, exhaustive_draw
from mahjong_desktop.rules.riichi.legal import claim_menu, turn_menu
from mahjong_desktop.rules.riichi.scoring import score
from mahjong_desktop.rules.riichi.settlement import win_transfers


def play_hand(dealer: Dealer) -> Flow:
    table = dealer.table
    dealer.deal()
    _flip_up_to(dealer, 0)
    while True:
        seat = table.turn
        action = (yield {seat: turn_menu(table)})[seat]
        if isinstance(action, Discard):
            _flip_up_to(dealer, table.kongs)
            dealer.emit(Discarded(seat, action.tile, action.drawn, action.riichi))
        elif isinstance(action, Declare):
            dealer.emit(Melded(seat, action.meld))
            _flip_up_to(dealer, table.kongs - 1)
        elif isinstance(action, Abort):
            return dealer.emit(HandEnded(Ending.NINE_TERMINALS, (ShownHand(seat, table.players[seat].tiles),)))
        else:
            return dealer.emit(_won(dealer, [seat], None))

        winners, claim = yield from collect_claims(table, claim_menu)
        if winners:
            return dealer.emit(_won(dealer, winners, seat))
        if isinstance(action, Declare):
            if not action.meld.is_open:
                _flip_up_to(dealer, table.kongs)
            dealer.draw_replacement(seat)
            continue
        if action.riichi:
            dealer.emit(StickPaid(seat))
        if aborted := abortive_draw(table):
            return dealer.emit(aborted)
        if claim:
            dealer.emit(Melded(*claim))
            if claim[1].is_kong:
                dealer.draw_replacement(table.turn)
        elif table.live:
            dealer.draw_for_next()
        else:
            return dealer.emit(exhaustive_draw(table))


def _flip_up_to(dealer: Dealer, kongs: int) -> None:
    """Show the first indicator and those of the first `kongs` kans."""
    while (shown := len(dealer.table.indicators)) <= kongs:
        dealer.emit(IndicatorFlipped(dealer.wall.tiles[indicator_place(shown)]))


def _won(dealer: Dealer, winners: list[int], loser: int | None) -> HandEnded:
    table = dealer.table
    in_riichi = any(table.players[seat].riichi for seat in winners)
    ura = tuple(dealer.wall.tiles[indicator_place(n) - 1] for n in range(len(table.indicators) * in_riichi))
    hands: list[ShownHand] = []
    transfers: list[Transfer] = []
    for seat in winners:
        best = score(replace(winning_holding(table, seat), ura_indicators=ura))
        concealed = without(table.players[seat].tiles, best.winning if loser is None else None)
        hands.append(ShownHand(seat, concealed, best, won=True))
        transfers += win_transfers(table, seat, best, loser, first=seat == winners[0])
    return HandEnded(Ending.WIN, tuple(hands), tuple(transfers), loser, ura)
