"""The ways a hand ends without a winner."""

from mahjong_desktop.core.events import SEATS, Ending, HandEnded, ShownHand, seats_from
from mahjong_desktop.core.table import Player, Table
from mahjong_desktop.core.tiles import ORPHANS, WINDS
from mahjong_desktop.rules.riichi.furiten import waits_of
from mahjong_desktop.rules.riichi.settlement import nagashi_transfers, noten_transfers


def four_shared_kongs(table: Table) -> bool:
    return table.kongs == 4 and all(sum(m.is_kong for m in player.melds) < 4 for player in table.players)


def abortive_draw(table: Table) -> HandEnded | None:
    """The draw that the newest discard brings about, now that nobody has won on it."""
    players = table.players
    if table.discards == 4 and not table.interrupted:
        first = players[0].discarded
        if first & WINDS and all(player.discarded == first for player in players):
            return HandEnded(Ending.FOUR_WINDS)
    if players[table.turn].riichi and all(player.riichi for player in players):
        shown = tuple(ShownHand(seat, players[seat].tiles, ready=True) for seat in SEATS)
        return HandEnded(Ending.FOUR_RIICHI, shown)
    return HandEnded(Ending.FOUR_KONGS) if four_shared_kongs(table) else None


def _made_nagashi(player: Player) -> bool:
    river = player.river
    return bool(river) and not player.discarded & ~ORPHANS and not any(discard.claimed for discard in river)


def exhaustive_draw(table: Table) -> HandEnded:
    order = seats_from(table.setup.opener)
    ready = [seat for seat in order if waits_of(table.players[seat])]
    shown = tuple(ShownHand(seat, table.players[seat].tiles, ready=True) for seat in ready)
    if nagashi := [seat for seat in order if _made_nagashi(table.players[seat])]:
        return HandEnded(Ending.NAGASHI, shown, tuple(nagashi_transfers(nagashi, table.setup.opener)))
    return HandEnded(Ending.EXHAUSTED, shown, tuple(noten_transfers(ready)))
