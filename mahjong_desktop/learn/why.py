"""Why the obvious move is not on offer, and the surprises of play, each in one sentence."""

from msgspec.structs import replace

from mahjong_desktop.core.actions import WIN, Action, Declare, Discard
from mahjong_desktop.core.events import Event, HandEnded, Melded, Origin
from mahjong_desktop.core.melds import alike_claims, chow_claims, own_kongs
from mahjong_desktop.core.packed import WEIGHT, pack
from mahjong_desktop.core.score_text import wind_word
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.steps import possible_discards
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import EAST, Tiles, in_order
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.learn.overlay.preview import Preview

_NO_YAKU = Message("rules.illegal.no_yaku")


def wind_of(view: Table, seat: int) -> Message:
    return wind_word(view.setup.winds[seat])


def obstacle(now: Preview) -> Remark | None:
    """The most pressing thing that the seat might expect to do in this position, and cannot."""
    view = now.view
    if not now.dealt or len(now.tiles) < now.player.size or not view.may_act(now.seat):
        return None
    if view.offer:
        return (_no_win_on_offer(now) or _no_claim(now)) if now.waiting else None
    return None if now.waiting else _no_win_on_turn(now) or _no_swap(now) or _no_kong(now) or _newly_no_riichi(now)


def odd_opener(view: Table, seat: int) -> Remark | None:
    """Until the seat's first discard of a hand that East does not open."""
    setup = view.setup
    if setup.winds[setup.opener] == EAST or view.players[seat].river or view.result:
        return None
    return Remark(Message("why.odd_opener", wind=wind_of(view, setup.opener)), rule="rotation", routine=True)


def outranked(view: Table, seat: int, event: Event, answered: Action | None) -> Remark | None:
    """Whether `event`, which led to `view`, took the discard that the seat had claimed."""
    if not isinstance(answered, Declare) or not answered.meld.is_claim or answered.meld in view.players[seat].melds:
        return None
    wanted = (answered.meld.source, answered.meld.called)
    if isinstance(event, Melded) and event.meld.is_claim and (event.meld.source, event.meld.called) == wanted:
        text = Message("why.outranked.set", wind=wind_of(view, event.seat), tiles=event.meld.tiles)
        return Remark(text, Highlight(kinds=1 << event.meld.kind), "calls")
    if isinstance(event, HandEnded) and view.offer and (event.loser, view.offer.tile) == wanted:
        return Remark(Message("why.outranked.win", wind=wind_of(view, event.winners[0]), tile=wanted[1]), rule="calls")
    return None


def no_yaku(hand: Preview) -> Remark | None:
    """For a ready hand that could win on no discard."""
    if not hand.lacks_yaku:
        return None
    remedy = "open" if not hand.player.is_closed else "riichi" if hand.riichi_line else "closed"
    return Remark(Message(f"why.no_yaku.{remedy}"), rule="no_yaku")


def no_riichi(hand: Preview) -> Remark | None:
    """For a ready hand under rules that have riichi."""
    objection = hand.guide.riichi_objection(hand.view, hand.seat)
    called: Tiles = sum((meld.tiles for meld in hand.player.melds if meld.is_open), ())
    return Remark(objection, Highlight(called), "declaring_riichi", routine=True) if objection else None


def _offered(view: Table) -> Highlight:
    assert view.offer is not None
    return Highlight(kinds=1 << view.offer.tile.kind) if view.offer.kong else Highlight(discards=(view.discards - 1,))


def _no_win_on_offer(now: Preview) -> Remark | None:
    view = now.view
    assert view.offer is not None
    tile = view.offer.tile
    if now.distance or not now.useful >> tile.kind & 1 or WIN in now.menu:
        return None
    reason = now.rules.why_not(view, now.seat, WIN)
    if now.furiten and reason.key.startswith("rules.illegal.furiten"):
        return replace(now.furiten, text=Message("why.no_win", tile=tile, reason=now.furiten.text))
    rule = "no_yaku" if reason == _NO_YAKU else "calls"
    return Remark(Message("why.no_win", tile=tile, reason=reason), _offered(view), rule)


def _no_win_on_turn(now: Preview) -> Remark | None:
    if now.distance >= 0 or WIN in now.menu:
        return None
    reason, drawn = now.rules.why_not(now.view, now.seat, WIN), now.player.drawn
    if drawn is None:
        return Remark(reason, Highlight(now.player.melds[-1].tiles), "calls")
    return Remark(Message("why.no_win", tile=drawn, reason=reason), Highlight((drawn,)), "no_yaku")


def _no_claim(now: Preview) -> Remark | None:
    """Only for a set that would have brought the hand nearer."""
    view, player = now.view, now.player
    assert view.offer is not None
    tile = view.offer.tile
    if view.offer.kong or now.menu or player.riichi:
        return None
    melds = alike_claims(now.tiles, player.packed, tile, view.turn, kong=False)
    for meld in melds + chow_claims(now.tiles, tile, view.turn):
        distance = shanten(player.packed - pack(meld.from_hand), player.sets_needed - 1)
        if distance < now.distance:
            reason = now.rules.why_not(view, now.seat, Declare(meld))
            text = Message("why.no_call", tiles=meld.tiles, reason=reason)
            routine = reason.key == "rules.illegal.chow_side"
            return Remark(text, Highlight(meld.from_hand) | _offered(view), "calls", routine)
    return None


def _no_swap(now: Preview) -> Remark | None:
    if now.view.origin is not Origin.CLAIM:
        return None
    banned = {each.tile for each in possible_discards(now.player) if each not in now.menu}
    if not banned:
        return None
    text = Message("why.swap_call", tiles=in_order(banned), meld=now.player.melds[-1].tiles)
    return Remark(text, Highlight(tuple(tile for tile in now.tiles if tile in banned)), "calls")


def _no_kong(now: Preview) -> Remark | None:
    for meld in own_kongs(now.tiles, now.player.melds):
        if Declare(meld) not in now.menu:
            reason = now.rules.why_not(now.view, now.seat, Declare(meld))
            text = Message("why.no_call", tiles=meld.tiles, reason=reason)
            return Remark(text, Highlight(meld.from_hand), "calls", routine=True)
    return None


def _newly_no_riichi(now: Preview) -> Remark | None:
    """On the draw that makes the hand ready, when the button might be looked for."""
    player = now.player
    if now.distance or player.drawn is None or any(isinstance(each, Discard) and each.riichi for each in now.menu):
        return None
    was_ready = not shanten(player.packed - WEIGHT[player.drawn], player.sets_needed, now.rules.irregular_hands)
    return None if was_ready else no_riichi(now)
