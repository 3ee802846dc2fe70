"""The coach: the hard bot's own ranking of a menu, and the reason for it in one sentence."""

from msgspec.structs import replace

from mahjong_desktop.ai.advice import Advice, Term
from mahjong_desktop.ai.evaluator import stakes_for, weigh
from mahjong_desktop.ai.reading import Reading
from mahjong_desktop.ai.skill import SKILLS
from mahjong_desktop.core.actions import Abort, Action, Declare, Discard, Menu, Pass, Win
from mahjong_desktop.core.score_text import wind_word
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.rules import Rules

__all__ = ["Advice", "advice_for", "advise", "cost", "dangers", "is_as_good", "is_costly", "reason"]

_SKILL = SKILLS["hard"]
_FOR_POINTS = replace(_SKILL, plays_for_place=False)
_COSTLY, _LEVEL = 0.06, 0.0003  # in good hands: 360 and 2 points in riichi
_WORTH_A_PUSH = 0.03


def advise(rules: Rules, view: Table, seat: int, menu: Menu) -> list[Advice]:
    """Every choice, best first. A drawn tile and its twin in the hand are one choice."""
    if not menu:
        return []
    ranked: dict[Action, Advice] = {}
    for advice in weigh(_SKILL, rules, view, seat, menu, itemise=True):
        ranked.setdefault(_choice(advice.action), advice)
    if len(ranked) > 1 and len(set(view.scores)) > 1 and stakes_for(rules, view, seat, _SKILL).hands_after < 4:
        for plain in weigh(_FOR_POINTS, rules, view, seat, menu):
            ranked[_choice(plain.action)].plain_value = plain.value
    return [*ranked.values()]


def _choice(action: Action) -> Action:
    return replace(action, drawn=False) if isinstance(action, Discard) else action


def advice_for(ranked: list[Advice], action: Action) -> Advice:
    """The entry for an action on the menu."""
    return next(advice for advice in ranked if _choice(advice.action) == _choice(action))


def cost(ranked: list[Advice], action: Action) -> float:
    """How many points of expected value the action gives up."""
    return ranked[0].value - advice_for(ranked, action).value


def is_costly(ranked: list[Advice], action: Action) -> bool:
    """Whether the action gives up enough to be worth speaking up about."""
    return cost(ranked, action) >= _COSTLY * ranked[0].unit


def is_as_good(ranked: list[Advice], action: Action) -> bool:
    return cost(ranked, action) <= _LEVEL * ranked[0].unit


def dangers(rules: Rules, view: Table, seat: int) -> dict[Tile, float]:
    """Each held tile's chance of dealing in, at any moment of the hand."""
    reading = Reading(stakes_for(rules, view, seat, _FOR_POINTS), _FOR_POINTS)
    return {tile: reading.deal_in(tile.kind) for tile in view.players[seat].tiles if not tile.bonus}


def leads(best: Advice, other: Advice) -> dict[str, float]:
    """The gap between two values, split into what makes it up."""
    parts = {term.value: best.terms.get(term, 0.0) - other.terms.get(term, 0.0) for term in Term}
    if best.consolation <= other.consolation:  # it is only likelier to lose
        parts[Term.LATER] += parts.pop(Term.HELD)
    # A hand that cannot win has no value of its own to compare.
    edges = [advice.edge for advice in (best, other) if advice.win] or [0.0]
    parts["speed"] = (best.win - other.win) * sum(edges) / len(edges)
    parts["value"] = (edges[0] - edges[-1]) * (best.win + other.win) / 2
    return parts


def deciding_part(best: Advice, other: Advice) -> str:
    """The largest of `leads`, with a lead in speed called growth where most of it comes from that."""
    parts = leads(best, other)
    largest = max(parts, key=parts.__getitem__)
    grows = best.win - other.win > max(0.0, 2 * (best.bare_win - other.bare_win))
    return "growth" if largest == "speed" and grows else largest


def reason(best: Advice, other: Advice | None = None) -> Message:
    """Why `best` beats `other`: the largest part of the gap between them."""
    if isinstance(best.action, Win):
        return _say("win")
    if other is None:
        return _say("only")
    if best.value - other.value <= _LEVEL * best.unit:
        return _say("level")
    if isinstance(best.action, Abort) or isinstance(other.action, Abort):
        return _say("abort" if isinstance(best.action, Abort) else "play_on")
    largest = deciding_part(best, other)
    if key := _for_place(best, other, largest):
        return _say(key)
    match largest:
        case "speed":
            return _speed(best, other)
        case "value":
            return _value(best, other)
        case Term.DANGER:
            return _danger(best, other)
        case Term.LATER:
            return _later(best, other)
        case "growth":
            return _growth(best, other)
        case Term.READY:
            return _say("ready_at_draw")
        case _:
            return _say("held")


def _say(key: str, /, **values: object) -> Message:
    return Message(f"coach.reason.{key}", **values)


def _declares(advice: Advice) -> bool:
    return isinstance(advice.action, Discard) and advice.action.riichi


def _is_kong(advice: Advice) -> bool:
    return isinstance(advice.action, Declare) and advice.action.meld.is_kong


def _percents(first: float, second: float) -> dict[str, str]:
    """With as few decimals as tell them apart, and show a small chance."""
    least = 1 if 0 < min(first, second) < 0.02 or max(first, second) < 0.02 else 0
    places = next((n for n in range(least, 2) if f"{first:.{n}%}" != f"{second:.{n}%}"), 2)
    return {"chance": f"{first:.{places}%}", "other": f"{second:.{places}%}"}


def _for_place(best: Advice, other: Advice, part: str) -> str | None:
    """What the scores call for, where for points alone the other choice would be clearly better."""
    if best.plain_value is None or (other.plain_value or 0) - best.plain_value <= _COSTLY / 4 * best.unit:
        return None
    match part:
        case "speed" | "growth" if best.win > other.win:
            return "place_faster"
        case "value" if best.points > other.points:
            return "place_bigger"
        case Term.READY:
            return "place_ready"
        case Term.DANGER | Term.LATER if best.danger <= other.danger:
            return "place_safer"
    return None


def _speed(best: Advice, other: Advice) -> Message:
    if best.win < other.win:  # a win that would only settle a poor place
        return _say("place_no_win")
    if other.furiten and not best.furiten:
        return _say("furiten")
    if other.no_yaku and not best.no_yaku:
        return _say("riichi_for_yaku" if _declares(best) and not other.shanten else "yaku")
    if other.folds and best.danger > other.danger and best.win >= _WORTH_A_PUSH:
        return _say("push", chance=f"{best.win:.0%}")
    if best.shanten < other.shanten and best.useful_copies and not best.no_yaku:
        return _say("nearer", count=best.shanten, other=other.shanten) if best.shanten else _say("ready")
    if best.shanten == other.shanten and best.useful_copies > other.useful_copies:
        key = "useful" if best.shanten else "wait"
        return _say(key, count=best.useful_copies, other=other.useful_copies)
    if best.win - other.win < 0.005:
        return _say("little_likelier")
    key = "stay_quiet" if _declares(other) and not _declares(best) and not best.shanten else "likelier"
    return _say(key, **_percents(best.win, other.win))


def _value(best: Advice, other: Advice) -> Message:
    key = "value"
    if _declares(best) and not _declares(other):
        key = "riichi_value"
    elif isinstance(best.action, Pass) and not _is_kong(other):
        key = "pass_value"
    step = 100 if best.unit > 1000 else 1
    points, fewer = (round(advice.points / step) * step for advice in (best, other))
    return _say(key, points=points, other=fewer) if points > fewer else _say("little_value")


def _danger(best: Advice, other: Advice) -> Message:
    if best.threat and best.terms[Term.DANGER] > -other.terms.get(Term.DANGER, 0.0):
        return _say("let_win", wind=wind_word(best.threat.wind))
    if other.threat is None:
        return _say("later")
    seat, wind = other.threat.seat, wind_word(other.threat.wind)
    whom = Message(f"coach.threat.{'riichi' if other.threat.declared else 'hand'}", wind=wind)
    risk = _percents(other.danger, 0)["chance"]
    if isinstance(best.action, Pass):
        return _say("call_danger", whom=whom, other=risk)
    if _is_kong(best):
        return _say("kong_avoids", whom=whom, other=risk)
    if best.danger >= other.danger:
        return _say("safer_there" if best.danger_from[seat] < other.danger_from[seat] else "cheaper_loss", whom=whom)
    safe = not best.danger_from[seat]
    if best.folds:
        return _say(("safe_" if safe else "safer_") + ("far" if best.nearest else "small"), whom=whom)
    if safe and other.threat.declared:
        return _say("safe", whom=whom, other=risk)
    return _say("safer", whom=whom, **_percents(best.danger, other.danger))


def _later(best: Advice, other: Advice) -> Message:
    if other.win > best.win + 0.03 and (best.shanten or not _declares(other)):
        return _say("push_too_dear")
    if _declares(other) and not _declares(best):
        return _say("free_to_fold")
    if _declares(best) and not _declares(other):
        return _say("riichi_pressure")
    if other.helps_others and not best.helps_others:
        return _say("kong_helps_others")
    if (kept := _kept(best, other)) is not None and best.later_risk > other.later_risk:
        return _say("keep_safe", tile=kept)
    return _say("later")


def _growth(best: Advice, other: Advice) -> Message:
    kept = _kept(best, other)
    return _say("growth") if kept is None else _say("keep", tile=kept)


def _kept(best: Advice, other: Advice) -> Tile | None:
    """The tile that `other` would discard in place of another kind."""
    first, second = best.action, other.action
    if isinstance(first, Discard) and isinstance(second, Discard) and first.tile.kind != second.tile.kind:
        return second.tile
    return None
