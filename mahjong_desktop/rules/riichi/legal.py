"""What a player may do, and why not.

Each rule is one `_…_bar` function that names what bars an action, or gives None. Menus keep the actions
that nothing bars and refusals word the bar, so the two cannot disagree.
"""

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Action, Declare, Discard, Menu, Win
from mahjong_desktop.core.events import Origin
from mahjong_desktop.core.holdings import winning_holding
from mahjong_desktop.core.melds import CHOW, CONCEALED_KONG, Meld, alike_claims, chow_claims, own_kongs
from mahjong_desktop.core.packed import WEIGHT, copies, pack
from mahjong_desktop.core.shanten import irregular_shanten, shanten, waits
from mahjong_desktop.core.steps import possible_discards
from mahjong_desktop.core.table import STICK, Player, Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import ORPHANS, mask_of
from mahjong_desktop.rules.riichi.draws import four_shared_kongs
from mahjong_desktop.rules.riichi.furiten import furiten, waits_of
from mahjong_desktop.rules.riichi.scoring import appraise

FEWEST_TILES_FOR_RIICHI = 4


def menu(table: Table, seat: int) -> Menu:
    if not table.may_act(seat):
        return ()
    return claim_menu(table, seat) if table.offer else turn_menu(table)


def turn_menu(table: Table) -> Menu:
    player = table.players[table.turn]
    discards = possible_discards(player)
    if player.riichi or table.origin is Origin.CLAIM:
        discards = [discard for discard in discards if not _discard_bar(table, player, discard)]
    actions: list[Action] = [*discards]
    distance = shanten(player.packed, 4 - len(player.melds), True)
    if distance <= 0 and not riichi_bar(table, player):
        actions += [Discard(d.tile, d.drawn, True) for d in discards if _leaves_ready(player, d)]
    if table.live and (kongs := own_kongs(player.tiles, player.melds)):
        actions += [Declare(meld) for meld in kongs if not _own_kong_bar(table, player, meld)]
    if distance < 0 and table.origin is not Origin.CLAIM and not _win_bar(table, table.turn):
        actions.append(WIN)
    if not player.river and not _abort_bar(table, player):
        actions.append(ABORT)
    return tuple(actions)


def claim_menu(table: Table, seat: int) -> Menu:
    player, offer = table.players[seat], table.offer
    assert offer is not None
    tile, packed, source = offer.tile, player.packed, table.turn
    actions: Menu = ()
    if offer.kong is None and table.live:
        melds = chow_claims(player.tiles, tile, source) if seat == (source + 1) % 4 else []
        if copies(packed, tile.kind) >= 2:
            melds += alike_claims(player.tiles, packed, tile, source, kong=True)
        for meld in melds:
            if not _claim_bar(table, player, meld):
                actions += (Declare(meld),)
    if shanten(packed + WEIGHT[tile], 4 - len(player.melds), True) < 0 and not _win_bar(table, seat):
        actions += (WIN,)
    return (*actions, PASS) if actions else ()


def objection(table: Table, seat: int, action: Action) -> Message:
    """Why an action that the shared rules allow is illegal here."""
    player = table.players[seat]
    match action:
        case Discard():
            bar = _discard_bar(table, player, action) or riichi_bar(table, player) or "riichi_not_ready"
        case Declare(meld):
            bar = (_claim_bar if meld.is_claim else _own_kong_bar)(table, player, meld) or "not_a_set"
        case Win():
            bar = _win_bar(table, seat) or "incomplete"
        case _:
            bar = _abort_bar(table, player) or "not_your_turn"
    return Message(f"rules.illegal.{bar}")


def swap_kinds(meld: Meld) -> int:
    """The mask of the kinds that may not be discarded straight after making `meld`."""
    assert meld.called is not None
    called, low = meld.called.kind, meld.kind
    banned = 1 << called
    if meld.type is CHOW:
        if called == low and low % 9 < 6:
            banned |= 1 << low + 3
        elif called == low + 2 and low % 9 > 0:
            banned |= 1 << low - 1
    return banned


def _discard_bar(table: Table, player: Player, discard: Discard) -> str | None:
    if player.riichi and not discard.drawn:
        return "riichi_locked"
    if table.origin is Origin.CLAIM and swap_kinds(player.melds[-1]) >> discard.tile.kind & 1:
        return "swap_call"
    return None


def riichi_bar(table: Table, player: Player) -> str | None:
    """What bars riichi whatever the discard."""
    if player.riichi:
        return "riichi_again"
    if not player.is_closed:
        return "riichi_open"
    if player.score < STICK:
        return "riichi_points"
    return "riichi_late" if table.live < FEWEST_TILES_FOR_RIICHI else None


def _leaves_ready(player: Player, discard: Discard) -> bool:
    return shanten(player.packed - WEIGHT[discard.tile], player.sets_needed, True) == 0


def _own_kong_bar(table: Table, player: Player, meld: Meld) -> str | None:
    if table.kongs == 4:
        return "fifth_kong"
    if table.origin is Origin.CLAIM:
        return "kong_after_claim"
    if player.riichi:
        if player.drawn is None or player.drawn.kind != meld.kind:
            return "riichi_kong_tile"
        before = waits(player.packed - WEIGHT[player.drawn], player.sets_needed, True)
        if waits(player.packed - pack(meld.tiles), player.sets_needed - 1) != before:
            return "riichi_kong_waits"
    return None


def _claim_bar(table: Table, player: Player, meld: Meld) -> str | None:
    if player.riichi:
        return "riichi_no_calls"
    if meld.is_kong and table.kongs == 4:
        return "fifth_kong"
    if four_shared_kongs(table):
        return "four_kongs"
    if not meld.is_kong and player.size <= 7:  # any more, and some tile is neither in the set nor banned
        banned = swap_kinds(meld)
        free = sum([not banned >> tile.kind & 1 for tile in player.tiles])
        if free <= 2 and free == sum(not banned >> tile.kind & 1 for tile in meld.from_hand):
            return "no_discard_left"
    return None


def _win_bar(table: Table, seat: int) -> str | None:
    """For a complete hand."""
    player, offer = table.players[seat], table.offer
    if offer is not None:
        closed_kong = offer.kong is not None and offer.kong.type is CONCEALED_KONG
        if closed_kong and irregular_shanten(player.packed + WEIGHT[offer.tile])[1] >= 0:
            return "concealed_kong_orphans"
        if kind := furiten(player, waits_of(player)):
            return f"furiten_{kind}"
    return None if appraise(winning_holding(table, seat)) else "no_yaku"


def _abort_bar(table: Table, player: Player) -> str | None:
    if player.river or table.interrupted:
        return "abort_late"
    return "abort_few" if (mask_of(player.tiles) & ORPHANS).bit_count() < 9 else None
