"""A replay's Review tab: how one seat's play compares with the coach's."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.ai.review import Judgement, Review, reviewing
from mahjong_desktop.core.events import Discarded
from mahjong_desktop.core.text import tr
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.play.replay import forbidden_hands
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.records.native import Record
from mahjong_desktop.ui.kit.controls import Scroll, Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, HUGE, LOSS, PANEL, RAISED, RULE, SMALL, SOFT, TINY, signed
from mahjong_desktop.ui.panels.coach import cards
from mahjong_desktop.ui.table.fixtures import hand_title

if TYPE_CHECKING:
    from mahjong_desktop.ui.scenes.replay import ReplayScene

# The work is handed out a little at a time. So it stops with the viewer, and no bot ever waits long behind it.
DECISIONS_A_JOB = 12
_BUTTON = 32


def _go_on(steps: Iterator[Review]) -> Review:
    *_, latest = islice(steps, DECISIONS_A_JOB)
    return latest


class ReviewPanel:
    """For one seat. Nothing is worked out until it is first shown."""

    def __init__(self, viewer: "ReplayScene") -> None:
        self._viewer = viewer
        self._steps = self._reviewing(viewer.record, viewer.seat)
        self._job: Future[Review] | None = None
        self._forbidden: list[int] = []
        self._followed = -1
        self.review = Review((), 0.0)
        self.mistakes: dict[int, Judgement] = {}  # by position, costliest first; empty until the review is whole

    def _reviewing(self, record: Record, seat: int) -> Iterator[Review]:
        self._forbidden = forbidden_hands(record)
        yield from reviewing(record.rules, record.hands, seat)

    @property
    def finished(self) -> bool:
        return self.review.progress == 1

    def update(self, showing: bool) -> bool:
        if self.finished or not (self._job.done() if self._job else showing):
            return False
        if self._job:
            self.review = self._job.result()
        if self.finished:
            position_of = self._viewer.timeline.position_of
            self.mistakes = {position_of(each.hand, each.event): each for each in self.review.costliest()}
        else:
            self._job = self._viewer.app.executor.submit(_go_on, self._steps)
        return True

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def draw(self, ui: Ui, area: FRect, moment: Moment) -> Highlight:
        viewer, width = self._viewer, area.width - 10
        title = tr("advice.review.title", name=display_name(viewer.record.players, viewer.seat))
        ui.text(title, area.x, area.y + 14, BODY, bold=True, width=width)
        foot = area.bottom - ui.paragraph_height(tr("advice.opinion"), width, TINY)
        ui.paragraph(tr("advice.opinion"), area.x, foot, width, TINY, SOFT)
        if self.finished and self._forbidden:
            first = hand_title(viewer.record.rules, viewer.record.hands[self._forbidden[0]].setup)
            skipped = tr("advice.review.skipped", count=len(self._forbidden), hand=first)
            foot -= ui.paragraph_height(skipped, width, TINY) + GAP
            ui.paragraph(skipped, area.x, foot, width, TINY, GOLD)
        if not self.finished:
            ui.text(tr("advice.review.working", share=self.review.progress), area.x, area.y + 56, SMALL, SOFT)
            self._draw_bar(ui, FRect(area.x, area.y + 88, width, 6), self.review.progress)
        elif (agreement := self.review.agreement) is None:
            ui.paragraph(tr("advice.review.nothing"), area.x, area.y + 44, width, SMALL, SOFT)
        else:
            self._draw_agreement(ui, FRect(area.x, area.y + 32, width, 62), agreement)
            self._draw_mistakes(ui, FRect(area.x, area.y + 104, area.width, foot - area.y - 110))
        return Highlight()

    def _draw_bar(self, ui: Ui, bar: FRect, share: float) -> None:
        ui.box(bar, RULE, 3)
        ui.box((*bar.topleft, bar.width * share, bar.height), GOLD, 3)

    def _draw_agreement(self, ui: Ui, area: FRect, agreement: float) -> None:
        judgements = self.review.judgements
        x = area.x + 12 + ui.text(f"{agreement:.0%}", area.x, area.y + 24, HUGE - 6, GOLD, bold=True)
        words = tr("advice.review.agreement", agreed=sum(each.agrees for each in judgements), count=len(judgements))
        ui.paragraph(words, x, area.y + 5, area.right - x, SMALL - 1)
        self._draw_bar(ui, FRect(area.x, area.bottom - 6, area.width, 6), agreement)

    def _draw_mistakes(self, ui: Ui, area: FRect) -> None:
        if not self.mistakes:
            ui.paragraph(tr("advice.review.faultless"), area.x, area.y + GAP, area.width - 10, SMALL, SOFT)
            return
        ui.text(tr("advice.review.costliest"), area.x, area.y + 12, SMALL, bold=True)
        ui.text(tr("advice.review.next_key"), area.right - 10, area.y + 12, TINY, SOFT, align="right")
        rows = FRect(area.x - 4, area.y + 26, area.width + 4, area.height - 26)
        with ui.scroll(("review", self._viewer.seat), rows) as scroll:
            scroll.bottom += 4
            for position in self.mistakes:
                self._draw_mistake(ui, rows, scroll, position)
        self._followed = self._viewer.position

    def _draw_mistake(self, ui: Ui, rows: FRect, scroll: Scroll, position: int) -> None:
        viewer, judgement = self._viewer, self.mistakes[position]
        here, rules = position == viewer.position, viewer.record.rules
        inner = FRect(rows.x + 4 + GAP, scroll.bottom + 30, rows.width - 14 - 2 * GAP, 0)
        inner.height = cards.comparison_height(ui, judgement.reason, inner.width)
        card = FRect(rows.x + 4, scroll.bottom, rows.width - 14, inner.height + 38 + here * (_BUTTON + 6))
        scroll.bottom += card.height + 6
        pointed = ui.zone(("mistake", position), card, partial(viewer.seek, position))
        if here and position != self._followed:
            scroll.move(min(0, card.top - 4 - rows.top) + max(0, card.bottom + 4 - rows.bottom))
        if card.colliderect(rows):
            ui.box(card, RAISED if here or pointed else PANEL)
            ui.text(self._when(judgement), inner.x, card.y + 16, SMALL, bold=True)
            ui.text(signed(-round(judgement.cost)), inner.right, card.y + 16, SMALL, LOSS, bold=True, align="right")
            cards.draw_comparison(ui, rules, judgement.action, judgement.best.action, judgement.reason, inner)
        if here:
            cell = (inner.x, inner.bottom + 6, inner.width, _BUTTON)
            ui.button("practise_mistake", cell, tr("replay.practise"), viewer.practise, "call", size=SMALL)

    def _when(self, judgement: Judgement) -> str:
        record, seat = self._viewer.record, self._viewer.seat
        log = record.hands[judgement.hand]
        discards = sum(isinstance(event, Discarded) and event.seat == seat for event in log.events[: judgement.event])
        return tr("advice.review.when", hand=hand_title(record.rules, log.setup), turn=discards + 1)
