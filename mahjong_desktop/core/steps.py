"""The steps that both rule sets build a hand from."""

from collections.abc import Callable, Generator

from mahjong_desktop.core.actions import Action, Declare, Discard, Menu, Win
from mahjong_desktop.core.events import Dealt, Drew, Event, HandStarted, Origin, Setup, seats_from
from mahjong_desktop.core.melds import CHOW, Meld, without
from mahjong_desktop.core.table import Player, Table
from mahjong_desktop.core.tiles import TILES, Tiles
from mahjong_desktop.core.wall import DEAD_WALL, DEALT, Wall

Prompts = dict[int, Menu]
Answers = dict[int, Action]
Flow = Generator[Prompts, Answers, None]


class Dealer:
    """Keeps the wall, and logs each event as it is applied to the table."""

    def __init__(self, setup: Setup, wall: Tiles) -> None:
        started = HandStarted(setup, len(wall) - DEALT - DEAD_WALL)
        self.wall = Wall(wall)
        self.table = Table.start(started)
        self.events: list[Event] = [started]

    def emit(self, event: Event) -> None:
        self.table.apply(event)
        self.events.append(event)

    def deal(self) -> None:
        for position, seat in enumerate(seats_from(self.table.turn)):
            self.emit(Dealt(seat, self.wall.starting_hand(position)))
        self.emit(Drew(self.table.turn, self.wall.draw(), Origin.DEAL))

    def draw_for_next(self) -> None:
        self.emit(Drew((self.table.turn + 1) % 4, self.wall.draw()))

    def draw_replacement(self, seat: int, origin: Origin = Origin.REPLACEMENT) -> None:
        self.emit(Drew(seat, self.wall.draw_replacement(), origin))


def collect_claims(
    table: Table, menu_for: Callable[[Table, int], Menu]
) -> Generator[Prompts, Answers, tuple[list[int], tuple[int, Meld] | None]]:
    """Ask everyone who could claim the offered tile. Gives the winners in turn order, or else the best meld."""
    prompts = {}
    for seat in seats_from(table.turn)[1:]:
        if menu := menu_for(table, seat):
            prompts[seat] = menu
    if not prompts:
        return [], None
    answers = yield prompts
    if winners := [seat for seat in prompts if isinstance(answers[seat], Win)]:
        return winners, None
    melds = [(seat, answer.meld) for seat, answer in answers.items() if isinstance(answer, Declare)]
    return [], min(melds, key=lambda claim: claim[1].type is CHOW, default=None)


_FROM_HAND = [Discard(tile) for tile in TILES]
_AS_DRAWN = [Discard(tile, drawn=True) for tile in TILES]


def possible_discards(player: Player) -> list[Discard]:
    """One for each different tile held. The drawn tile is a choice of its own, beside any twin in the hand."""
    drawn = player.drawn
    discards = [_FROM_HAND[tile] for tile in dict.fromkeys(without(player.tiles, drawn))]
    if drawn is not None:
        discards.append(_AS_DRAWN[drawn])
    return discards
