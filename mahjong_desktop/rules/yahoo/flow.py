"""One hand, from the deal to the settlement."""

from msgspec.structs import replace

from mahjong_desktop.core.actions import Declare, Discard
from mahjong_desktop.core.events import (
    BonusExposed,
    Discarded,
    Ending,
    HandEnded,
    Melded,
    Origin,
    ShownHand,
    seats_from,
)
from mahjong_desktop.core.holdings import holding, winning_holding
from mahjong_desktop.core.melds import without
from mahjong_desktop.core.steps import Dealer, Flow, collect_claims
from mahjong_desktop.core.table import Table
from mahjong_desktop.rules.yahoo.legal import claim_menu, turn_menu
from mahjong_desktop.rules.yahoo.scoring import score
from mahjong_desktop.rules.yahoo.settlement import settle


def play_hand(dealer: Dealer, limit: int) -> Flow:
    table = dealer.table
    dealer.deal()
    for seat in seats_from(table.turn):
        _replace_bonus_tiles(dealer, seat, Origin.DEAL)
    while True:
        seat = table.turn
        _replace_bonus_tiles(dealer, seat, Origin.REPLACEMENT)
        action = (yield {seat: turn_menu(table)})[seat]
        if isinstance(action, Discard):
            dealer.emit(Discarded(seat, action.tile, action.drawn))
        elif isinstance(action, Declare):
            dealer.emit(Melded(seat, action.meld))
        else:
            return dealer.emit(_won(table, seat, None, limit))

        winners, claim = yield from collect_claims(table, claim_menu)
        if winners:
            return dealer.emit(_won(table, winners[0], seat, limit))
        if claim:
            dealer.emit(Melded(*claim))
            if claim[1].is_kong:
                dealer.draw_replacement(table.turn)
        elif isinstance(action, Declare):
            dealer.draw_replacement(seat)
        elif table.live:
            dealer.draw_for_next()
        else:
            return dealer.emit(HandEnded(Ending.STALEMATE))


def _replace_bonus_tiles(dealer: Dealer, seat: int, origin: Origin) -> None:
    player = dealer.table.players[seat]
    while (last := player.tiles[-1]).bonus:  # bonus tiles sort last
        dealer.emit(BonusExposed(seat, last))
        dealer.draw_replacement(seat, origin)


def _won(table: Table, winner: int, loser: int | None, limit: int) -> HandEnded:
    won = winning_holding(table, winner)
    best = score(won, limit)
    concealed = without(table.players[winner].tiles, best.winning if won.self_drawn else None)
    hands = [ShownHand(winner, concealed, best, won=True)]
    totals = {winner: best.total}
    robbed = table.offer and table.offer.kong
    for seat in seats_from(winner)[1:]:
        hand = holding(table, seat, table.players[seat].tiles, None, False)
        if robbed and seat == loser:
            hand = replace(hand, melds=tuple(m.before_adding() if m == robbed else m for m in hand.melds))
        scored = score(hand, limit)
        hands.append(ShownHand(seat, hand.concealed, scored))
        totals[seat] = scored.total
    transfers = settle(tuple(totals[seat] for seat in sorted(totals)), winner, table.east)
    return HandEnded(Ending.WIN, tuple(hands), tuple(transfers), loser)
