"""Playing a lesson's deals on the real engine, which is also where every figure in their wording comes from."""

from collections.abc import Iterable, Sequence

from mahjong_desktop.core.actions import PASS, WIN, Action, Declare, Discard, Menu
from mahjong_desktop.core.arranged import arranged_wall
from mahjong_desktop.core.events import SEATS, HandEnded, Setup
from mahjong_desktop.core.score import Unit
from mahjong_desktop.core.table import STICK, Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.game import Hand
from mahjong_desktop.learn.lessons.stored import Deal
from mahjong_desktop.rules import Rules

Facts = dict[str, object]
SIDES = ("own", "right", "across", "left")  # in turn order from the learner


def move_name(action: Action) -> str:
    """The action as a lesson writes it."""
    match action:
        case Discard():
            return f"{'riichi' if action.riichi else 'discard'} {action.tile}"
        case Declare():
            return action.meld.type
        case _:
            return type(action).__name__.lower()


def matching(menu: Menu, moves: Sequence[str]) -> list[Action]:
    return [action for action in menu if move_name(action) in moves]


def opponent_move(deal: Deal, view: Table, seat: int, menu: Menu) -> Action:
    player = view.players[seat]
    if WIN in menu and player.riichi:
        return WIN
    if PASS in menu:
        return PASS
    if player.drawn is None:
        return Discard(parse_tiles(deal.draws)[0])  # the opener's fourteenth tile
    return Discard(player.drawn, True, view.discards == deal.riichi_at)


def begin(rules: Rules, deal: Deal, setup: Setup) -> Hand:
    """The hand as the lesson joins it."""
    wall = arranged_wall(
        rules.tiles(), deal.hands, deal.draws, deal.replacements, deal.indicators, deal.ura_indicators, deal.seed
    )
    hand = Hand(rules, setup, wall)
    if deal.before:
        play(hand, deal, [(move,) for move in deal.before], stop_short=True)
    return hand


def play(hand: Hand, deal: Deal, choices: Iterable[Sequence[str]], stop_short: bool = False) -> None:
    """Make one move from each of the learner's choices, and go on to their next question or the hand's end.

    `stop_short` stops at once after the last of them instead.
    """
    left = list(choices)
    while hand.prompts and (left or not stop_short):
        seat, menu = next(iter(hand.prompts.items()))
        if seat != deal.seat:
            hand.submit(seat, opponent_move(deal, hand.table, seat, menu))
        elif forced := forced_move(hand.table, seat, menu):
            hand.submit(seat, forced)
        elif left:
            hand.submit(seat, matching(menu, left.pop(0))[0])
        else:
            return


def forced_move(table: Table, seat: int, menu: Menu) -> Action | None:
    """In riichi the table discards for the learner, as it does in a match."""
    return menu[0] if table.players[seat].riichi and len(menu) == 1 else None


def rehearse(rules: Rules, deal: Deal, setup: Setup) -> Table:
    """The table that the deal's steps lead to."""
    hand = begin(rules, deal, setup)
    play(hand, deal, [step.moves for step in deal.steps if step.moves])
    return hand.table


def facts_of(rules: Rules, table: Table, seat: int) -> Facts:
    """What a lesson may quote about a rehearsed deal, with the learner in `seat`."""
    names = {side: Message(f"table.name.bot_{(seat + place) % 4}") for place, side in enumerate(SIDES) if place}
    return names | (_figures(rules, table.result) if table.result else {})


def _figures(rules: Rules, result: HandEnded) -> Facts:
    """Lists are by seat."""
    score = result.hands[0].score
    assert score is not None
    figures: dict[str, int] = {"stick": STICK, "limit": getattr(rules, "limit", 0)}
    figures |= {"total": score.total, "points": score.points, "factor": 1 << score.doubles}
    figures |= {"han": score.han, "fu": score.fu}
    figures["counted_fu"] = sum(line.amount for line in score.lines if line.unit is Unit.FU)
    figures |= {line.rule: line.amount for line in score.lines}
    for step in score.steps:
        figures |= {f"{step.rule}_{name}": operand for name, operand in zip("abc", step.operands, strict=False)}
        figures[step.rule] = step.result
    paid = [[0 for _ in SEATS] for _ in SEATS]
    for transfer in result.transfers:
        if transfer.payer is not None:
            paid[transfer.payer][transfer.payee] += transfer.amount
    return {
        **{name: f"{figure:,}" for name, figure in figures.items()},
        "score": {hand.seat: f"{hand.score.total:,}" for hand in result.hands if hand.score},
        "gain": [f"{change:,}" for change in result.changes],
        "paid": [[f"{amount:,}" for amount in row] for row in paid],
    }
