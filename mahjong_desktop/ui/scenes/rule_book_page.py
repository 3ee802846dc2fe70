"""One article of the rule book: its name and value, its wording, its example and its tables."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.score_text import line_amount, wind_name
from mahjong_desktop.core.text import Message, language, tr
from mahjong_desktop.learn.book.articles import Article, Example, article_for, closed_and_open, example
from mahjong_desktop.rules import Rules
from mahjong_desktop.rules.entry import DECLARATIONS, WAYS_TO_WIN
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, PANEL, RULE, SMALL, SOFT, TITLE
from mahjong_desktop.ui.kit.prose import pictured, with_tiles
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.panels.score_lines import draw_groups
from mahjong_desktop.ui.panels.verdict import FELT, draw_working
from mahjong_desktop.ui.scenes.rule_book_figures import draw_figure, draw_pictures

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

_MARGIN, _HEADER, _CHIP = 24, 80, 32


class Page:
    def __init__(self, app: "App", article: Article, rules: Rules, follow: Callable[[str], object]) -> None:
        self._app, self.article, self._rules, self._follow = app, article, rules, follow
        self.example = example(article, rules)

    def draw(self, ui: Ui, panel: FRect, go_back: Command | None) -> None:
        ui.box(panel, PANEL, 12)
        x, width = panel.x + _MARGIN, panel.width - 2 * _MARGIN
        self._draw_header(ui, FRect(x, panel.y, width, _HEADER), go_back)
        ui.rule(x, panel.y + _HEADER, width, RULE)
        body = FRect(panel.x + GAP, panel.y + _HEADER + 1, panel.width - GAP - 2, panel.height - _HEADER - GAP)
        with ui.scroll("page", body) as scroll:
            y = scroll.top + 1.5 * GAP
            for paragraph in self.article.paragraphs(self._rules):
                y += ui.paragraph(with_tiles(paragraph), x, y, width) + GAP
            y += GAP / 2
            y += draw_pictures(ui, self.article.pictures, x, y, width)
            if self.example:
                y += self._draw_example(ui, self.example, x, y, width) + 2 * GAP
            for name in self.article.figures:
                y += draw_figure(ui, name, self._rules, self.article, x, y, width, self._follow) + 2 * GAP
            scroll.bottom = y + self._draw_links(ui, x, y, width)

    def _draw_header(self, ui: Ui, area: FRect, go_back: Command | None) -> None:
        article, left = self.article, area.x
        if go_back:
            ui.button("previous", (left, area.centery - 18, 36, 36), "", go_back, icon="left", tip=tr("book.previous"))
            left += 48
        room = self._draw_value(ui, area) - left - GAP
        name, _, romaji = article.title().partition(" · ")
        others = [article.kana] if language() == "ja" else [romaji, article.title("ja") if romaji else ""]
        ui.text(name, left, area.y + 30, TITLE - 2, bold=True, width=room)
        under = "  ·  ".join(filter(None, others)) or tr(f"book.chapter.{article.chapter}")
        ui.text(under, left, area.y + 60, SMALL, SOFT, width=room)

    def _draw_value(self, ui: Ui, area: FRect) -> float:
        """At the right of the header. Gives its left edge."""
        if not self.example or not self.example.line:
            return area.right
        closed, opened = closed_and_open(self.article, self._rules)
        if not (closed and closed.line and opened and opened.line):
            value, y = line_amount(self.example.line), area.y + 30 if closed else area.centery
            taken = ui.text(value, area.right, y, TITLE - 2, GOLD, bold=True, align="right")
            note = tr("book.closed_only") if closed else ""
            return area.right - max(taken, ui.text(note, area.right, area.y + 60, SMALL, SOFT, align="right"))
        options = [
            (False, tr("book.closed", value=line_amount(closed.line))),
            (True, tr("book.open", value=line_amount(opened.line))),
        ]
        width = 2 * max(ui.measure(label, BODY, True) + 52 for _, label in options)
        row = FRect(area.right - width, area.centery - 20, width, 40)
        ui.choices("open", row, options, self.example.is_open, self._show_open)
        return row.x

    def _show_open(self, opened: bool) -> None:
        self.example = closed_and_open(self.article, self._rules)[opened]

    def _draw_example(self, ui: Ui, shown: Example, x: float, y: float, width: float) -> float:
        top, hand, score = y, shown.verdict.hand, shown.verdict.score
        assert hand and score
        felt = FRect(x, y, width, 122)
        ui.box(felt, FELT)
        ui.paragraph(
            _circumstances(shown),
            x + 2 * GAP,
            felt.bottom - 32,
            width - 4 * GAP,
            SMALL,
        )
        y = felt.bottom + GAP
        height, hovered = draw_working(ui, "line", shown.verdict, x, y, width, self._follow)
        lit = hovered or shown.line
        tiles = FRect(x + 2 * GAP, felt.y + 14, width - 4 * GAP, 68)
        draw_groups(ui, tiles, score.groups, hand.melds, hand.bonus, score=score, lit=lit.tiles if lit else ())
        return y + height - top

    def _draw_links(self, ui: Ui, x: float, y: float, width: float) -> float:
        links: list[tuple[object, str, Command]] = []
        for rule in self.article.see:
            if article := article_for(self.article.rule_set, rule):
                links.append((("see", rule), article.title().partition(" · ")[0], partial(self._follow, rule)))
        if self.example:
            calculate = partial(routes.show_calculator, self._app, self.example.draft.text, self.example.conditions)
            links.append(("calculator", tr("book.in_calculator"), calculate))
        start = left = x + (ui.text(tr("book.see_also"), x, y + _CHIP / 2, SMALL, SOFT) + 12 if self.article.see else 0)
        top = y
        for key, label, click in links:
            size = ui.measure(label, SMALL) + 28
            if left + size > x + width:
                left, y = start, y + _CHIP + GAP
            ui.button(key, (left, y, size, _CHIP), label, click, "call" if key == "calculator" else "plain", size=SMALL)
            left += size + GAP
        return y + _CHIP + GAP - top


def _circumstances(shown: Example) -> str:
    hand, conditions = shown.verdict.hand, shown.conditions
    assert hand
    parts = [tr("book.seats", seat=wind_name(hand.seat_wind), round=wind_name(hand.round_wind))]
    if not hand.self_drawn and not hand.robbed_kong:
        parts.append(tr("book.on_discard" if hand.winning else "book.not_won"))
    parts += [
        tr(f"calculator.condition.{field}") for field in (*WAYS_TO_WIN, *DECLARATIONS) if getattr(conditions, field)
    ]
    for field in ("indicators", "ura_indicators"):
        if tiles := getattr(hand, field):
            parts.append(pictured(Message(f"book.{field}", tiles=tiles)))
    return "  ·  ".join(parts)
