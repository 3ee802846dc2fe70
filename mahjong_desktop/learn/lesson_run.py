"""One learner's way through a lesson: the step they are on, and what is said about their answers."""

from collections import Counter

from mahjong_desktop.core.actions import Action, Menu
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message, has_entry, tr
from mahjong_desktop.core.tiles import Tiles, mask_of, parse_tiles
from mahjong_desktop.game import Match
from mahjong_desktop.learn import lesson_script
from mahjong_desktop.learn.lessons import Deal, Lesson, Step
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.rules import DEFAULT_RULES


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
    def step(self) -> Step | None:
        return None if self.finished else self.steps[self.place][1]

    def match(self) -> Match:
        """A new match at the start of the current deal."""
        return Match(self.rules, 0, [lesson_script.begin(self.rules, self.deal, self._setup).log()])

    def _rehearse(self) -> None:
        self._end = lesson_script.rehearse(self.rules, self.deal, self._setup)
        self.facts = lesson_script.facts_of(self.rules, self._end)

    def wording(self, part: str) -> Message | None:
        """The step's text, hint or done."""
        key = f"lesson.{self.lesson.name}.{self.step.name}.{part}" if self.step else ""
        return Message(key, **self.facts) if key and has_entry(key) else None

    def option_text(self, option: str) -> str:
        return tr(f"lessons.option.{option}") if option.isidentifier() else option.format_map(self.facts)

    def advance(self) -> None:
        deal = self.deal
        self.praise, self.hint, self.ruled_out = self.wording("done"), None, set()
        self.place += 1
        if self.deal is not deal:
            following = self.rules.progress(self._end).next if self.deal.follows else None
            self._setup = following or self.rules.first_setup()
            self._rehearse()

    # Each answer either advances the lesson or leaves a hint.

    def move(self, action: Action) -> bool:
        """Gives whether the move is to be made."""
        return self._judge(self.step is not None and lesson_script.move_name(action) in self.step.moves)

    def choose(self, option: str) -> None:
        self.ruled_out.add(option)
        self._judge(self.step is not None and option == self.step.answer)

    def pick(self, tiles: Tiles) -> bool:
        """`tiles` are all those clicked so far. Gives whether they are a good start, with more to come."""
        picked, wanted = Counter(tiles), [Counter(parse_tiles(group)) for group in self.step.picks] if self.step else []
        if any(picked < group for group in wanted):
            return True
        self._judge(picked in wanted)
        return False

    def _judge(self, right: bool) -> bool:
        if right:
            self.advance()
        else:
            self.hint = self.wording("hint")
        return right

    # What is pointed at

    def advised(self, menu: Menu) -> Action | None:
        step = self.step
        if step is None or not (step.guided or self.hint):
            return None
        return next(iter(lesson_script.matching(menu, step.moves)), None)

    def highlight(self, view: Table, menu: Menu) -> Highlight:
        if (step := self.step) is None:
            return Highlight()
        kinds = mask_of(tile.kind for tile in parse_tiles(step.river))
        discards = (discard for player in view.players for discard in player.river)
        return Highlight(
            tiles=parse_tiles(step.picks[0] if step.picks and self.hint else step.ring),
            discards=tuple(discard.number for discard in discards if kinds >> discard.tile.kind & 1),
            groups=tuple(map(parse_tiles, step.groups.split())),
            advised=self.advised(menu),
        )
