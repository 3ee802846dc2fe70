"""Why an action is illegal, as far as both rule sets agree."""

from collections import Counter

from mahjong_desktop.core.actions import Action, Declare, Discard, Pass, Win
from mahjong_desktop.core.events import SEATS, Origin
from mahjong_desktop.core.melds import CHOW, Meld, alike_claims, chow_claims, own_kongs
from mahjong_desktop.core.packed import WEIGHT
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.steps import possible_discards
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message


def shared_objection(table: Table, seat: int, action: Action, irregular: bool) -> Message | None:
    """None if only a rule set's own rules could forbid the action."""
    if seat not in SEATS:
        return Message("rules.illegal.not_your_turn")
    player, offer = table.players[seat], table.offer
    if table.result is not None:
        return Message("rules.illegal.hand_over")
    if not table.may_act(seat):
        return Message("rules.illegal.not_your_turn" if offer is None else "rules.illegal.own_tile")
    match action:
        case Declare(meld):
            return _meld_objection(table, seat, meld)
        case Win():
            packed = player.packed + (WEIGHT[offer.tile] if offer else 0)
            if shanten(packed, player.sets_needed, irregular) >= 0:
                return Message("rules.illegal.incomplete")
            if offer is None and table.origin is Origin.CLAIM:
                return Message("rules.illegal.win_after_claim")
        case Pass():
            return Message("rules.illegal.must_discard" if offer is None else "rules.illegal.nothing_to_pass")
        case _ if offer is not None:
            return Message("rules.illegal.not_your_turn")
        case Discard(tile, drawn):
            if tile not in player.tiles:
                return Message("rules.illegal.not_held", tile=tile)
            if Discard(tile, drawn) not in possible_discards(player):
                return Message("rules.illegal.not_drawn" if drawn else "rules.illegal.only_drawn", tile=tile)
    return None


def _meld_objection(table: Table, seat: int, meld: Meld) -> Message | None:
    player, offer = table.players[seat], table.offer
    if offer is None:
        if meld.is_claim:
            return Message("rules.illegal.nothing_to_claim")
        possible = own_kongs(player.tiles, player.melds)
    elif not meld.is_claim:
        return Message("rules.illegal.not_your_turn")
    elif offer.kong is not None:
        return Message("rules.illegal.kong_only_for_win")
    else:
        possible = alike_claims(player.tiles, player.packed, offer.tile, table.turn, kong=True)
        possible += chow_claims(player.tiles, offer.tile, table.turn)
    if meld not in possible:
        needed = (meld.added,) if meld.added else meld.tiles
        if missing := Counter(needed) - Counter((*player.tiles, offer.tile) if offer else player.tiles):
            return Message("rules.illegal.not_held", tile=next(iter(missing)))
        return Message("rules.illegal.not_a_set")
    if meld.type is CHOW and seat != (table.turn + 1) % 4:
        return Message("rules.illegal.chow_side")
    if not table.live:
        return Message("rules.illegal.last_discard" if offer else "rules.illegal.kong_empty_wall")
    return None
