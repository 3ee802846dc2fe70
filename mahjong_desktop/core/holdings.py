"""From a position at the table to the hand that a scorer is given."""

from msgspec.structs import replace

from mahjong_desktop.core.events import Origin
from mahjong_desktop.core.melds import without
from mahjong_desktop.core.score import Holding
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import Tile, Tiles, in_order


def holding(table: Table, seat: int, concealed: Tiles, winning: Tile | None, self_drawn: bool) -> Holding:
    """The seat's hand if it won on `winning` some time from now, leaving out the luck of that moment."""
    player, setup = table.players[seat], table.setup
    return Holding(
        concealed,
        player.melds,
        winning,
        self_drawn,
        setup.winds[seat],
        setup.round_wind,
        bonus=player.bonus,
        riichi=player.riichi,
        double_riichi=player.double_riichi,
        indicators=table.indicators,
    )


def winning_holding(table: Table, seat: int) -> Holding:
    """The seat's hand if it wins right now: on the offered tile, or on its own turn."""
    player, offer = table.players[seat], table.offer
    if offer is not None:
        return replace(
            holding(table, seat, player.tiles, offer.tile, False),
            last_tile=not table.live and offer.kong is None,
            robbed_kong=offer.kong is not None,
            ippatsu=player.ippatsu,
        )
    winning = player.drawn or player.tiles[-1]
    return replace(
        holding(table, seat, without(player.tiles, winning), winning, True),
        last_tile=not table.live and table.origin is Origin.WALL,
        replacement=table.origin is Origin.REPLACEMENT,
        first_turn=not player.river and not table.interrupted,
        dealt=table.origin is Origin.DEAL,
        ippatsu=player.ippatsu,
    )


def each_winning_tile(hand: Holding) -> list[Holding]:
    """The hand itself, or for one complete as dealt, the hand with each of its tiles as the winning one."""
    if not hand.dealt or hand.winning is None:
        return [hand]
    tiles = in_order((*hand.concealed, hand.winning))
    return [replace(hand, concealed=without(tiles, tile), winning=tile) for tile in dict.fromkeys(tiles)]
