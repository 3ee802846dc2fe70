"""Ways of choosing from a menu, each good at reaching different events."""

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Declare, Discard
from mahjong_desktop.core.melds import CHOW
from mahjong_desktop.core.packed import WEIGHT
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.tiles import ORPHANS


def greedy(table, seat, menu, rng, calls=0.25):
    for action in (WIN, ABORT):
        if action in menu:
            return action
    melds = [action for action in menu if isinstance(action, Declare)]
    if kongs := [action for action in melds if action.meld.is_kong]:
        return rng.choice(kongs)
    if PASS in menu:
        return rng.choice(melds) if rng.random() < calls else PASS
    player = table.players[seat]

    def worth(discard):
        distance = shanten(player.packed - WEIGHT[discard.tile], player.sets_needed, True)
        return distance, not discard.riichi, rng.random()

    return min((action for action in menu if isinstance(action, Discard)), key=worth)


def _at_random(table, seat, menu, rng):
    """Each sort of action is as likely as discarding, so wins are also declined."""
    return rng.choice([a for a in menu if not isinstance(a, Discard) or a.riichi] + [rng.choice(menu)])


def _orphans_first(table, seat, menu, rng):
    discards = [action for action in menu if isinstance(action, Discard) and not action.riichi]
    if not discards:
        return PASS
    return max(discards, key=lambda d: (ORPHANS >> d.tile.kind & 1, d.tile.suit == "z", rng.random()))


def _sometimes_careless(calls):
    def choose(table, seat, menu, rng):
        return _at_random(table, seat, menu, rng) if rng.random() < 0.03 else greedy(table, seat, menu, rng, calls)

    return choose


def _caller(table, seat, menu, rng):
    """Takes every pon and kan, and no chi."""
    if PASS in menu:
        menu = [action for action in menu if not (isinstance(action, Declare) and action.meld.type is CHOW)]
    return greedy(table, seat, menu, rng, 1) if len(menu) > 1 else menu[0]


def _patient(table, seat, menu, rng):
    """A caller that never declares riichi, and lets early winning discards go by."""
    early = table.offer and not table.offer.kong and table.discards < 24
    wanted = [action for action in menu if not getattr(action, "riichi", False) and not (early and action == WIN)]
    return _caller(table, seat, wanted, rng)


def _drawn(table, seat, menu, rng):
    """Keeps its hand as dealt, but for kans."""
    if PASS in menu:
        return PASS
    own = [action for action in menu if isinstance(action, Declare) and rng.random() < 0.05]
    return (own or [action for action in menu if isinstance(action, Discard) and not action.riichi])[-1]


STYLES = {
    "random": _at_random,
    "greedy": _sometimes_careless(0.15),
    "caller": _caller,
    "patient": _patient,
    "orphans": _orphans_first,
    "drawn": _drawn,
}
