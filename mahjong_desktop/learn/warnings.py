"""The two moves that newcomers most regret. Each warning is given once, as the harm is done."""

from mahjong_desktop.core.actions import Action, Declare, Discard
from mahjong_desktop.core.packed import WEIGHT
from mahjong_desktop.core.shanten import waits
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import TILES, kinds_in
from mahjong_desktop.learn.overlay.calls import distance_after_discard, has_yaku_in_sight
from mahjong_desktop.learn.overlay.preview import Preview

# With no more tiles than this in the wall, being ready at the draw is an aim in itself, and needs no win.
LATE = 24


def warning(now: Preview, action: Action) -> Message | None:
    if isinstance(action, Declare):
        return _no_yaku(now, action)
    return _furiten(now, action) if isinstance(action, Discard) else None


def _no_yaku(now: Preview, call: Declare) -> Message | None:
    then = now.after(call)
    if not call.meld.is_claim or has_yaku_in_sight(then) or not has_yaku_in_sight(now):
        return None
    if now.view.live <= LATE and distance_after_discard(then) < now.distance:
        return None
    return Message("why.warning.opens" if now.player.is_closed else "why.warning.no_yaku", tiles=call.meld.tiles)


def _furiten(now: Preview, discard: Discard) -> Message | None:
    then, player = now.after(discard), now.player
    if then.furiten is None or player.riichi:
        return None
    if player.drawn and waits(player.packed - WEIGHT[player.drawn], player.sets_needed, True) & player.discarded:
        return None
    safe = [other for other in now.ready_discards if now.after(other).furiten is None]
    if now.view.live <= LATE and not safe and not discard.riichi:
        return None
    cause = TILES[kinds_in(then.useful & then.player.discarded)[0]]
    waiting_on = tuple(wait.tile for wait in then.waits)
    told = Message("why.warning.furiten", discard=discard.tile, waits=waiting_on, cause=cause)
    return Message("why.warning.instead", warning=told, other=safe[0].tile) if safe else told
