"""The coach at the table: when it thinks, and what it then shows, marks and says."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.ai import coach
from mahjong_desktop.ai.advice import Advice
from mahjong_desktop.core.actions import Action, Discard
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, SMALL, SOFT
from mahjong_desktop.ui.panels.coach.cards import named
from mahjong_desktop.ui.panels.coach.tab import Ranking, draw_last_choice

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

NO_CHOICE = Message("advice.no_choice")


def reproach(rules: Rules, played: Action, best: Action, cost: float, reason: Message) -> Message:
    choices = {"played": named(rules, played), "best": named(rules, best)}
    return Message("advice.mistake", **choices, cost=round(cost), reason=reason)


@dataclass
class _Question:
    """One moment, and all that has been thought about it. The answers go when it does."""

    moment: Moment
    ranking_job: Future[list[Advice]] | None = None
    danger_job: Future[dict[Tile, float]] | None = None
    ranking: Ranking | None = None
    danger: tuple[tuple[int, float], ...] = ()
    hinted: bool = False
    hint_owed: bool = False

    def is_about(self, moment: Moment | None) -> bool:
        own = self.moment
        return moment is not None and (own.seat, own.menu, own.view) == (moment.seat, moment.menu, moment.view)


@dataclass
class _Choice:
    action: Action
    job: Future[list[Advice]]
    judged: bool = False  # since its seat's hand was last held up


class CoachPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.judges_choices = True  # whether anyone is making them
        self.played: Action | None = None  # in a replay, the choice that comes next
        self._question: _Question | None = None
        self._last_choices: dict[int, _Choice] = {}  # by seat: one person's must never reach another
        self._showing = False
        self._remark: Message | None = None

    @property
    def _speaks(self) -> bool:
        return self.judges_choices and self._app.settings.coach_speaks

    def _turn_to(self, moment: Moment | None) -> None:
        old = self._question
        if old and old.is_about(moment):
            return
        self._question, self._remark = _Question(moment) if moment else None, None
        if old:
            for job in (old.ranking_job, old.danger_job):
                if job:
                    job.cancel()
            if (last := self._last_choices.get(old.moment.seat)) and (not moment or moment.seat != old.moment.seat):
                last.judged = False

    def _rank(self, moment: Moment) -> Future[list[Advice]]:
        return self._app.executor.submit(coach.advise, moment.rules, moment.view, moment.seat, moment.menu)

    def update(self, moment: Moment | None, showing: bool) -> bool:
        """Called every frame: think in the background if there is need. Gives whether the picture has changed."""
        self._turn_to(moment)
        self._showing = showing
        if (question := self._question) is None:
            return False
        return self._judge_last_choice(question.moment) | self._follow_danger(question) | self._follow_ranking(question)

    def _follow_ranking(self, question: _Question) -> bool:
        moment, before = question.moment, question.ranking
        if not before and len(moment.menu) > 1 and (self._showing or question.hinted or self._speaks):
            job = question.ranking_job = question.ranking_job or self._rank(moment)
            question.ranking = Ranking(job.result()) if job.done() else None
        if question.hint_owed and (ranking := question.ranking):
            question.hint_owed = False
            self._remark = ranking.hint(moment.rules)
        return question.ranking is not before

    def _follow_danger(self, question: _Question) -> bool:
        moment = question.moment
        wanted = self._app.settings.danger_marks and any(isinstance(action, Discard) for action in moment.menu)
        if question.danger or not wanted:
            return False
        if question.danger_job is None:
            question.danger_job = self._app.executor.submit(coach.dangers, moment.rules, moment.view, moment.seat)
        if question.danger_job.done():
            question.danger = tuple((tile.kind, chance) for tile, chance in question.danger_job.result().items())
        return bool(question.danger)

    def _judge_last_choice(self, moment: Moment) -> bool:
        last = self._last_choices.get(moment.seat)
        if last is None or last.judged or not last.job.done():
            return False
        last.judged, ranked = True, last.job.result()
        if self._speaks and coach.is_costly(ranked, last.action):
            reason = coach.reason(ranked[0], coach.advice_for(ranked, last.action))
            cost = coach.cost(ranked, last.action)
            self._remark = reproach(moment.rules, last.action, ranked[0].action, cost, reason)
        return True

    def hint(self, moment: Moment) -> None:
        """The hint key was pressed."""
        self._turn_to(moment)
        if self._question and len(moment.menu) > 1:
            self._question.hinted = self._question.hint_owed = True
        else:
            self._remark = NO_CHOICE

    def take_remark(self) -> Message | None:
        """What the coach has to say now, once: a hint's reason, or a word after a costly mistake."""
        remark, self._remark = self._remark, None
        return remark

    def chosen(self, moment: Moment, action: Action) -> None:
        """The player is making this choice."""
        self._turn_to(moment)
        self._last_choices.pop(moment.seat, None)
        if (question := self._question) and len(moment.menu) > 1 and (question.ranking_job or self._speaks):
            self._last_choices[moment.seat] = _Choice(action, question.ranking_job or self._rank(moment))
            question.ranking_job = None  # so that it is not cancelled

    def forget(self) -> None:
        """Another hand or position is shown."""
        self._last_choices.clear()
        self._turn_to(None)

    def _known(self, moment: Moment) -> _Question:
        """A frame can be drawn for a moment that `update` has yet to see."""
        return self._question if self._question and self._question.is_about(moment) else _Question(moment)

    def marks(self, moment: Moment) -> Highlight:
        """The hinted move and danger on tiles, whether or not the tab is showing."""
        question = self._known(moment)
        advised = question.ranking.best if question.ranking and (question.hinted or self._showing) else None
        return Highlight(danger=question.danger if self._app.settings.danger_marks else (), advised=advised)

    def draw(self, ui: Ui, area: FRect, moment: Moment) -> Highlight:
        if ranking := self._known(moment).ranking:
            return ranking.draw(ui, area, moment, self.played)
        width, asked = area.width - 10, len(moment.menu) > 1
        words = tr("advice.thinking" if asked else "advice.waiting")
        y = area.y + 2 * GAP + ui.paragraph(words, area.x, area.y + GAP, width, SMALL, SOFT)
        if not asked and (last := self._last_choices.get(moment.seat)) and last.judged:
            draw_last_choice(ui, FRect(area.x, y, width, 0), moment.rules, last.job.result(), last.action)
        return Highlight()
