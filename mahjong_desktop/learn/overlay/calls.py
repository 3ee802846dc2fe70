"""What a call gains and gives up."""

from msgspec import Struct

from mahjong_desktop.core.actions import Declare, Discard
from mahjong_desktop.core.melds import CHOW
from mahjong_desktop.core.score import Line, Unit
from mahjong_desktop.learn.overlay.goals import Goal, identity
from mahjong_desktop.learn.overlay.preview import Preview

_DORA = ("dora", "red_fives")


class Trade(Struct, frozen=True):
    before: int  # shanten
    after: int
    gains: tuple[Line, ...]
    loses: tuple[Line, ...]  # earned or near, and then out of reach
    cheapens: tuple[tuple[Line, Line], ...]  # worth less in an open hand: as it is, and as it would be
    replacement: bool  # a tile is drawn for it
    opens: bool  # a closed hand, where the rules care
    no_yaku: bool


def is_realistic(goal: Goal) -> bool:
    """A player might well go for it. A lone honour is a hope, not a plan."""
    if goal.whole_hand:
        if len(goal.needs) - len(set(goal.needs)) > 2:  # three pongs, each from a single tile
            return False
        return not goal.detour or (goal.detour == 1 and (len(goal.drops) <= 2 or goal.line.amount > 1))
    is_pong = identity(goal.line)[1] is not None
    return len(goal.needs) <= 1 if is_pong else goal.detour + len(goal.needs) <= 2


def has_yaku(lines: tuple[Line, ...]) -> bool:
    return any(line.rule not in _DORA for line in lines)


def has_yaku_in_sight(hand: Preview) -> bool:
    """True wherever a win needs no yaku."""
    if not hand.guide.needs_yaku or hand.player.is_closed:
        return True
    if has_yaku(hand.earned):
        return True
    ready = [hand.after(discard) for discard in hand.ready_discards] or [hand]
    if any(wait.left and any(wait.outcomes.values()) for each in ready for wait in each.waits):
        return True
    return any(map(is_realistic, hand.goals))


def distance_after_discard(hand: Preview) -> int:
    """Counts only the discards that are allowed, which after a call may not be all."""
    discards = [action for action in hand.menu if isinstance(action, Discard) and not action.riichi]
    return min((hand.after(discard).distance for discard in discards), default=hand.distance)


def trade_of(now: Preview, call: Declare) -> Trade:
    then = now.after(call)
    had = {identity(line): line for line in now.earned}
    gains = tuple(line for line in then.earned if identity(line) not in had or had[identity(line)].amount < line.amount)
    kept = {identity(line): line for line in (*(goal.line for goal in then.goals), *then.earned)}
    # A pair or pong that the call makes into something better is not a loss.
    bettered = None if call.meld.type is CHOW else call.meld.kind
    at_stake = [line for line in now.earned if line.unit is Unit.POINTS and line.tiles[0].kind != bettered]
    at_stake += [goal.line for goal in now.goals if is_realistic(goal)]
    loses = [line for line in at_stake if identity(line) not in kept]
    if now.riichi_line and not then.riichi_line:
        loses.insert(0, now.riichi_line)
    pairs = [(line, kept[identity(line)]) for line in at_stake if identity(line) in kept]
    return Trade(
        max(0, now.distance),
        distance_after_discard(then),
        gains,
        tuple(loses),
        tuple((old, new) for old, new in pairs if new.amount < old.amount),
        call.meld.is_kong,
        now.guide.needs_yaku and now.player.is_closed and not then.player.is_closed,
        not has_yaku_in_sight(then),
    )
