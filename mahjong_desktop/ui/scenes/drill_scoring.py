"""The drill "score this hand"."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import Event, FRect

from mahjong_desktop.core.score import Score
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import EAST, Tiles
from mahjong_desktop.learn.calculator import Verdict
from mahjong_desktop.learn.drills.scoring import OPTIONS, Question, scoring_problem
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    BUTTON_STYLES,
    DARK_INK,
    GAIN,
    GAP,
    GOLD,
    INK,
    LOSS,
    PANEL,
    PLATE,
    SMALL,
    SOFT,
)
from mahjong_desktop.ui.panels.lesson_card import draw_note
from mahjong_desktop.ui.panels.score_lines import draw_groups
from mahjong_desktop.ui.panels.verdict import FELT, draw_working
from mahjong_desktop.ui.scenes.drill import BUTTON, DrillScene, exposed_note

_ASKING_WIDTH = 540
_FEW_ROWS, _ROOMY = 9, 1.15  # a short working is drawn larger


def _draw_marked(ui: Ui, cell: FRect, label: str, right: bool, chosen: bool) -> None:
    ui.box(cell, BUTTON_STYLES["chosen" if right else "danger"][0])
    ui.text(label, *cell.center, BODY + 1, bold=True, align="centre", width=cell.width - 1.5 * GAP)
    if chosen:
        ui.dot(cell.right - 5, cell.y + 3, 10, GAIN if right else LOSS)
        ui.icon("check" if right else "close", cell.right - 5, cell.y + 3, 14, DARK_INK)


class ScoringDrillScene(DrillScene):
    name = "scoring"

    def deal(self) -> Hashable:
        self.problem = scoring_problem(self.rng, self.rules)
        self.given: list[int] = []  # for each question so far, the place of the option chosen
        self._lit: Tiles = ()
        return (0, 0)

    def _answer(self, place: int) -> None:
        self.given.append(place)
        questions = self.problem.questions
        if len(self.given) < len(questions):
            self.app.ui.focus((len(self.given), 0))
        else:
            self.mark(self.given == [question.answer for question in questions])

    def key(self, event: Event) -> bool:
        if used := self.right is None and 0 <= event.key - pygame.K_1 < OPTIONS:
            self.app.ui.targets.by_keyboard = True
            self._answer(event.key - pygame.K_1)
        return bool(used)

    def draw_problem(self, ui: Ui, area: FRect) -> None:
        felt = FRect(*area.topleft, area.width, 168)
        self._draw_hand(ui, felt)
        y = felt.bottom + 2 * GAP
        working = FRect(area.x + _ASKING_WIDTH + 3 * GAP, y, area.width - _ASKING_WIDTH - 3 * GAP, area.bottom - y)
        for number, question in enumerate(self.problem.questions[: len(self.given) + 1]):
            self._draw_question(ui, FRect(area.x, y + 28, _ASKING_WIDTH, BUTTON), number, question)
            y += 28 + BUTTON + 2 * GAP
        if self.right is not None:
            note = tr("drill.scoring.right" if self.right else "drill.scoring.wrong")
            y += draw_note(ui, note, area.x, y, _ASKING_WIDTH, right=self.right) + 2 * GAP
            self.draw_next(ui, FRect(area.x, y, _ASKING_WIDTH, BUTTON))
        self._draw_working(ui, working)

    def _circumstances(self) -> list[str]:
        hand, game = self.problem.hand, self.rules.name
        dealer = hand.seat_wind == EAST and not self.rules.east_pays_double
        way = "did_not_win" if not hand.winning else f"{game}.self_drawn" if hand.self_drawn else f"{game}.discard"
        return [
            tr(f"drill.fact.{way}"),
            *[tr("drill.fact.declared")] * hand.riichi,
            tr("drill.fact.dealer" if dealer else "drill.fact.seat", wind=wind_name(hand.seat_wind)),
            tr("drill.fact.round", wind=wind_name(hand.round_wind)),
        ]

    def _draw_hand(self, ui: Ui, felt: FRect) -> None:
        hand, score, _ = self.problem
        ui.box(felt, FELT, 12)
        inner = felt.inflate(-4 * GAP, -2 * GAP)
        x, middle = inner.x, inner.y + 22
        for fact in self._circumstances():
            width = ui.measure(fact, BODY - 1, True) + 2.5 * GAP
            ui.box((x, middle - 15, width, 30), PLATE, 15)
            ui.text(fact, x + width / 2, middle, BODY - 1, bold=True, align="centre")
            x += width + GAP
        x = inner.right
        for label, tiles in (("result.ura", hand.ura_indicators), ("table.indicators", hand.indicators)):
            if tiles:
                x -= ui.snap(27) * len(tiles)
                ui.tiles(tiles, x, middle - 19, 27)
                x -= ui.text(tr(label), x - GAP, middle, SMALL, align="right") + 3 * GAP
        if self.right is None and hand.winning:
            # Splitting the hand into its sets is part of the exercise.
            score = Score(0, groups=(hand.concealed, (hand.winning,)), winning=hand.winning, winning_group=1)
        row = FRect(inner.x, inner.y + 50, inner.width, 76)
        draw_groups(ui, row, score.groups, hand.melds, hand.bonus, score=score, lit=self._lit)
        legend = [*[tr("drill.ringed")] * bool(hand.winning), exposed_note(hand)]
        ui.text(" · ".join(legend), inner.x, inner.bottom - 10, SMALL, INK, width=inner.width)

    def _draw_question(self, ui: Ui, row: FRect, number: int, question: Question) -> None:
        asking = number == len(self.given)
        text = tr(f"drill.ask.{question.name}")
        ui.text(text, row.x, row.y - 16, BODY + 1, GOLD if asking else SOFT, bold=asking, width=row.width)
        pitch = (row.width + GAP) / OPTIONS
        for place, option in enumerate(question.options):
            key, cell = (number, place), FRect(row.x + place * pitch, row.y, pitch - GAP, row.height)
            if asking:
                ui.button(key, cell, str(option), partial(self._answer, place), "call", size=BODY + 1)
            elif place in (question.answer, self.given[number]):
                _draw_marked(ui, cell, str(option), place == question.answer, place == self.given[number])
            else:
                ui.button(key, cell, str(option), None)

    def _draw_working(self, ui: Ui, panel: FRect) -> None:
        ui.box(panel, PANEL, 12)
        inner = panel.inflate(-4 * GAP, -2 * GAP)
        if self.right is None:
            ui.paragraph(tr(f"drill.scoring.how.{self.rules.name}"), inner.x, inner.y + GAP, inner.width, BODY, SOFT)
            return
        hand, score, _ = self.problem
        verdict = Verdict(self.rules, hand, score)
        zoom = _ROOMY if len(score.lines) + len(score.steps) <= _FEW_ROWS else 1
        open_rule = partial(routes.show_rules, self.app, self.rules)
        with ui.scroll("working", inner.inflate(3 * GAP, 0)) as scroll:
            with ui.zoomed(zoom):
                x, y, width = inner.x / zoom, (scroll.top + 4) / zoom, inner.width / zoom
                height, hovered = draw_working(ui, "line", verdict, x, y, width, open_rule)
            scroll.bottom += height * zoom + 4
        lit = hovered.tiles if hovered else ()
        ui.again |= lit != self._lit
        self._lit = lit
