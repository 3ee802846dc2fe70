"""The rule book: a search box and an index at the left, and the chosen article at the right."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from mahjong_desktop.core.score_text import line_amount
from mahjong_desktop.core.text import language, tr
from mahjong_desktop.learn.book.articles import Article, article_for, articles, example
from mahjong_desktop.learn.book.search import search
from mahjong_desktop.rules import DEFAULT_RULES, Rules
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BUTTON_STYLES, GAP, GOLD, INK, RAISED, SMALL, SOFT, TINY, WHITE
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.rule_book_page import Page

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

_INDEX, _ROW, _HEADING = 330, 30, 36
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class RuleBookScene(Scene):
    first_focus = "search"

    def __init__(self, app: "App", rules: Rules | None = None, rule: str | None = None) -> None:
        """Opens at the article for `rule`, or else at a search for it."""
        super().__init__(app)
        self._rules: dict[str, Rules] = {name: getattr(app.settings, name) for name in DEFAULT_RULES}
        rule_set = rules.name if rules else app.settings.rule_set
        if rules:
            self._rules[rule_set] = rules
        self._earlier: list[Article] = []  # those that links were followed from
        self.query = ""
        self._found: Sequence[Article] = ()
        found = (article_for(name, rule) for name in (rule_set, *DEFAULT_RULES) if rule)
        wanted = next(filter(None, found), None)
        self._show(wanted or articles(rule_set)[0])
        if rule and not wanted:
            self._search(rule.replace("_", " "))

    @property
    def article(self) -> Article:
        return self.article_page.article

    @property
    def listed(self) -> Sequence[Article]:
        return self._found if self.query.strip() else articles(self.article.rule_set)

    def _show(self, article: Article) -> None:
        self.article_page = Page(self.app, article, self._rules[article.rule_set], self._follow)
        self.scrolls.pop("page", None)
        self._reveal = True  # the index is to scroll to it
        if article not in self.listed:
            self.query = ""

    def _choose(self, article: Article) -> None:
        self._show(article)
        self.app.ui.focus("search")

    def _follow(self, rule: str) -> None:
        if (article := article_for(self.article.rule_set, rule)) and article is not self.article:
            self._earlier.append(self.article)
            self._choose(article)

    def _go_back(self) -> None:
        self._choose(self._earlier.pop())

    def _search(self, query: str) -> None:
        self.query, self._reveal = query, True
        self._found = search(query, self.article.rule_set, language())
        if self._found:
            self._show(self._found[0])

    def _switch(self, rule_set: str) -> None:
        """To the first match in that book, or else to its article on the same thing."""
        matches = (each for each in self._found if self.query and each.rule_set == rule_set)
        self._choose(next(matches, None) or article_for(rule_set, self.article.id) or articles(rule_set)[0])

    def key(self, event: Event) -> bool:
        ui, listed = self.app.ui, self.listed
        if event.key in _STEPS and ui.focused in ("search", None) and listed:
            place = listed.index(self.article) + _STEPS[event.key]
            self._choose(listed[place % len(listed)])
        elif event.key == pygame.K_SLASH or (event.key == pygame.K_f and event.mod & pygame.KMOD_CTRL):
            ui.focus("search")
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("menu.rule_book"), min(ui.width - 6 * GAP, 1240))
        games = [(name, tr(f"rules.name.{name}")) for name in DEFAULT_RULES]
        ui.choices("rules", (area.right - 420, 15, 420, 40), games, self.article.rule_set, self._switch)
        ui.entry("search", (*area.topleft, _INDEX, 40), self.query, self._search, hint=tr("book.search"), longest=60)
        self._draw_index(ui, FRect(area.x, area.y + 46, _INDEX, area.height - 68))
        ui.text(tr("book.keys"), area.x, area.bottom - 6, TINY, SOFT, width=_INDEX)
        panel = FRect(area.x + _INDEX + 2 * GAP, area.y, area.width - _INDEX - 2 * GAP, area.height)
        self.article_page.draw(ui, panel, self._go_back if self._earlier else None)

    def _heading(self, article: Article) -> str:
        return tr(f"rules.name.{article.rule_set}" if self.query.strip() else f"book.chapter.{article.chapter}")

    def _draw_index(self, ui: Ui, area: FRect) -> None:
        if not self.listed:
            ui.paragraph(tr("book.nothing_found"), area.x + GAP, area.y + GAP, area.width - 2 * GAP, SMALL, SOFT)
            return
        with ui.scroll("index", area) as scroll:
            y = scroll.top
            for heading, group in groupby(self.listed, self._heading):
                if area.top - _HEADING < y < area.bottom:
                    ui.text(heading, area.x + 2, y + 21, SMALL, GOLD, bold=True)
                y += _HEADING
                for article in group:
                    row = FRect(area.x, y, area.width - 12, _ROW)
                    if article is self.article:
                        chosen = row
                    if row.colliderect(area):
                        self._draw_row(ui, row, article)
                    y += _ROW
            scroll.bottom = y
        if self._reveal:
            self._reveal, before = False, scroll.offset
            if chosen.colliderect(area.inflate(0, 2 * (_HEADING + _ROW))):
                scroll.move(chosen.y - chosen.clamp(area.inflate(0, -2 * _HEADING)).y)
            else:
                scroll.move(chosen.centery - area.centery)
            ui.again |= scroll.offset != before

    def _draw_row(self, ui: Ui, row: FRect, article: Article) -> None:
        key, chosen = ("article", article.rule_set, article.id), article is self.article
        if ui.zone(key, row, partial(self._choose, article), focusable=False) or chosen:
            ui.box(row, BUTTON_STYLES["chosen"][0] if chosen else RAISED, 6)
        name, _, note = article.title().partition(" · ")
        if not note and (shown := example(article, self._rules[article.rule_set])) and shown.line:
            note = line_amount(shown.line)
        taken = ui.text(note, row.right - GAP, row.centery, TINY, WHITE if chosen else SOFT, align="right")
        ui.text(name, row.x + 12, row.centery, SMALL, WHITE if chosen else INK, width=row.width - taken - 28)
