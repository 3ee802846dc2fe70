"""The bots: a level, a seat's view and its menu in, one action out."""

from mahjong_desktop.core.actions import PASS, WIN, Action, Declare, Discard, Menu
from mahjong_desktop.core.melds import CHOW
from mahjong_desktop.core.packed import WEIGHT, copies, pack
from mahjong_desktop.core.shanten import shanten, useful_kinds
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import DRAGONS, FIRST_WIND, ORPHANS, kinds_in
from mahjong_desktop.rules import Rules

LEVELS = ("easy", "normal", "hard")


def choose(level: str, rules: Rules, view: Table, seat: int, menu: Menu) -> Action:
    """A pure function of its arguments, safe to call from several threads."""
    if WIN in menu:
        return WIN
    player, irregular, unseen = view.players[seat], rules.irregular_hands, view.unseen(seat)
    now = shanten(player.packed, player.sets_needed, irregular)
    valued = DRAGONS | 1 << FIRST_WIND + view.setup.winds[seat] | 1 << FIRST_WIND + view.setup.round_wind
    for action in menu:
        if isinstance(action, Declare):
            meld = action.meld
            after = shanten(player.packed - pack(meld.from_hand), player.sets_needed - (not meld.added))
            scores = any(each.type is not CHOW and valued >> each.kind & 1 for each in (*player.melds, meld))
            if after < now + meld.is_kong and (scores or not irregular or not meld.is_open):
                return action
    if PASS in menu:
        return PASS
    threats = [other for other in view.players if other.riichi and other is not player]

    def merit(discard: Discard) -> tuple[int, ...]:
        kind = discard.tile.kind
        left, useful = useful_kinds(player.packed - WEIGHT[kind], player.sets_needed, irregular)
        folding = level != "easy" and now > 0
        safe = sum((other.passed | other.discarded) >> kind & 1 for other in threats) if folding else 0
        tiles = sum(unseen[each] for each in kinds_in(useful))
        return safe, -left, tiles, discard.riichi, ORPHANS >> kind & 1, -copies(player.packed, kind)

    return max((action for action in menu if isinstance(action, Discard)), key=merit)
