"""What a player may do."""

from mahjong_desktop.core.actions import PASS, WIN, Action, Declare, Menu, Win
from mahjong_desktop.core.events import Origin
from mahjong_desktop.core.melds import CONCEALED_KONG, alike_claims, chow_claims, own_kongs
from mahjong_desktop.core.packed import WEIGHT
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.steps import possible_discards
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message


def menu(table: Table, seat: int) -> Menu:
    if not table.may_act(seat):
        return ()
    return claim_menu(table, seat) if table.offer else turn_menu(table)


def turn_menu(table: Table) -> Menu:
    player = table.players[table.turn]
    actions: list[Action] = [*possible_discards(player)]
    if table.live:
        actions += map(Declare, own_kongs(player.tiles, player.melds))
    if table.origin is not Origin.CLAIM and shanten(player.packed, player.sets_needed) < 0:
        actions.append(WIN)
    return tuple(actions)


def claim_menu(table: Table, seat: int) -> Menu:
    player, offer = table.players[seat], table.offer
    assert offer is not None
    if offer.kong is not None and offer.kong.type is CONCEALED_KONG:
        return ()
    actions: list[Action] = []
    if offer.kong is None and table.live:
        if seat == (table.turn + 1) % 4:
            actions += map(Declare, chow_claims(player.tiles, offer.tile, table.turn))
        actions += map(Declare, alike_claims(player.tiles, player.packed, offer.tile, table.turn, kong=True))
    if shanten(player.packed + WEIGHT[offer.tile], player.sets_needed) < 0:
        actions.append(WIN)
    return (*actions, PASS) if actions else ()


def objection(action: Action) -> Message:
    """Why an action that the shared rules allow is illegal here."""
    return Message("rules.illegal.concealed_kong" if isinstance(action, Win) else "rules.illegal.riichi_only")
