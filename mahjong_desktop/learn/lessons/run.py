"""One learner's way through a lesson: the step they are on, and what is said about their answers."""

from collections import Counter

from msgspec.structs import replace

from mahjong_desktop.core.actions import Action, Declare, Discard, Menu
from mahjong_desktop.core.table import STICK, Table
from mahjong_desktop.core.text import Message, has_entry, tr
from mahjong_desktop.core.tiles import Tile, Tiles, in_order, parse_tiles, with_tile
from mahjong_desktop.game import Match
from mahjong_desktop.learn.lessons import script
from mahjong_desktop.learn.lessons.stored import Deal, Lesson, Step
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.rules import DEFAULT_RULES


def _tile_name(tile: Tile) -> Message:
    return Message(f"lessons.tile.{tile if tile.suit == 'z' else tile.suit}", rank=tile.rank)


class LessonRun:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.rules = lesson, DEFAULT_RULES[lesson.rules]
        self.steps = [(deal, step) for deal in lesson.deals for step in deal.steps]
        self.place = 0
        self.praise: Message | None = None  # for the step before
        self.hint: Message | None = None  # once this step has been got wrong
        self.ruled_out: set[str] = set()  # options
        self._setup = self.rules.first_setup()
        self._rehearse()

    @property
    def finished(self) -> bool:
        return self.place == len(self.steps)

    @property
    def deal(self) -> Deal:
        return self.steps[self.place - self.finished][0]

    @property
    def step(self) -> Step:
        """Once the lesson is finished, its last."""
        return self.steps[self.place - self.finished][1]

    def match(self) -> Match:
        """A new match at the start of the current deal."""
        return Match(self.rules, 0, [script.begin(self.rules, self.deal, self._setup).log()])

    def _rehearse(self) -> None:
        self._end = script.rehearse(self.rules, self.deal, self._setup)
        self.facts = script.facts_of(self.rules, self._end, self.deal.seat)

    def wording(self, part: str, **values: object) -> Message | None:
        """The step's text, task, done or wrong.<answer>, if it has one."""
        key = f"lesson.{self.lesson.name}.{self.step.name}.{part}"
        return Message(key, **self.facts, **values) if has_entry(key) else None

    def option_text(self, option: str) -> str:
        return tr(f"lessons.option.{option}", **self.facts) if option.isidentifier() else option.format_map(self.facts)

    def advance(self) -> None:
        deal = self.deal
        self.praise, self.hint, self.ruled_out = self.wording("done"), None, set()
        self.place += 1
        if self.deal is not deal:
            following = self.rules.progress(self._end).next if self.deal.follows else None
            self._setup = following or self.rules.first_setup()
            self._rehearse()

    # Each answer either advances the lesson or leaves a hint about that very mistake.

    def choose(self, option: str) -> None:
        if option == self.step.answer:
            self.advance()
        else:
            self.ruled_out.add(option)
            self.hint = self.wording(f"wrong.{option}")

    def pick(self, tiles: Tiles) -> bool:
        """`tiles` are all those clicked so far. Gives whether they are a good start, with more to come."""
        picked, wanted = Counter(tiles), [Counter(parse_tiles(group)) for group in self.step.picks]
        if any(picked < group for group in wanted):
            return True
        if picked in wanted:
            self.advance()
        else:
            self.hint = self._about_tile(tiles[-1], (tiles[-1].name, "pick"), picked=in_order(tiles))
        return False

    def move(self, action: Action, view: Table) -> bool:
        """Gives whether the move is to be made."""
        name, wanted = script.move_name(action), self.step.moves[0].split()[0]
        if name in self.step.moves:
            self.advance()
            return True
        if wanted == "win":
            self.hint = Message(
                "lessons.mistake.gives_up_win", button=self._button("win" if view.offer else "win_self_drawn")
            )
        elif isinstance(action, Declare):
            self.hint = self.wording(f"wrong.{name}")
        elif not isinstance(action, Discard):
            assert view.offer is not None
            self.hint = Message("lessons.mistake.lets_go", tile=view.offer.tile, button=self._button(wanted))
        elif wanted == "riichi" and not action.riichi:
            self.hint = Message("lessons.mistake.riichi_first", button=self._button(wanted))
        else:
            self.hint = self._about_tile(action.tile, (name, name.split()[0]))
        return False

    def _button(self, word: str) -> Message:
        return Message(f"table.action.{self.rules.name}.{word}")

    def _about_tile(self, tile: Tile, answers: tuple[str, str], **values: object) -> Message:
        """The step's own words for the closest of `answers`, or else the group that the tile belongs to."""
        for answer in answers:
            if words := self.wording(f"wrong.{answer}", tile=tile, name=_tile_name(tile), **values):
                return words
        group = next(group for group in self._groups() if tile in group)
        broken = "set" if len(group) > 2 else "pair" if group[0] == group[1] else "start"
        return Message(f"lessons.mistake.breaks_{broken}", tile=tile, group=group)

    def as_shown(self, view: Table) -> Table:
        """A finished table, with the learner's winning tile in hand, and no payment made before its step."""
        result, seat = view.result, self.deal.seat
        assert result is not None
        table = view.view(seat)
        if seat in result.winners and table.offer and not table.offer.kong:
            winner, loser = table.players[seat], table.players[table.turn]
            winner.hand, winner.drawn = with_tile(winner.tiles, table.offer.tile), table.offer.tile
            loser.river = (*loser.river[:-1], replace(loser.river[-1], claimed=True))
        if any(step.result and deal is self.deal for deal, step in self.steps[self.place :]):
            for player, change in zip(table.players, result.changes, strict=True):
                player.score -= change
            table.sticks = sum(each.amount for each in result.transfers if each.payer is None) // STICK
        return table

    # What is pointed at

    def _groups(self) -> tuple[Tiles, ...]:
        return tuple(map(parse_tiles, self.step.groups.split()))

    def advised(self, menu: Menu) -> Action | None:
        shown = self.step.guided or self.hint
        return next(iter(script.matching(menu, self.step.moves)), None) if shown else None

    def highlight(self, view: Table, menu: Menu) -> Highlight:
        step = self.step
        discards = sorted((each.number, each.tile) for player in view.players for each in player.river)
        ringed: list[int] = []
        for wanted in parse_tiles(step.river):
            ringed.append(next(number for number, tile in discards if tile == wanted and number not in ringed))
        return Highlight(
            tiles=parse_tiles(step.picks[0] if step.picks and self.hint else step.ring),
            discards=tuple(ringed),
            groups=self._groups(),
            advised=self.advised(menu),
        )
