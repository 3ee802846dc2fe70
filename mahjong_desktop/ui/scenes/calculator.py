"""Any hand under both rule sets, and the settlement for a Yahoo game on a real table."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.text import Message, Refusal, tr
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.learn.calculator import NO_CONDITIONS, Comparison, Verdict, compare
from mahjong_desktop.learn.draft import PLACES, Draft, read_draft
from mahjong_desktop.rules import YahooRules
from mahjong_desktop.rules.entry import DECLARATIONS, WAYS_TO_WIN, Entry
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, LARGE, LOSS, PANEL, SMALL, SOFT
from mahjong_desktop.ui.kit.prose import with_tiles
from mahjong_desktop.ui.panels.settlement_form import SettlementForm
from mahjong_desktop.ui.panels.tile_picker import draw_draft, draw_palette
from mahjong_desktop.ui.panels.verdict import draw_verdict
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

SAMPLE = "123789m5566z [777z] +5z 6f"
_CONTROLS, _ROW, _STEP = 372, 30, 34
_INSTEAD_OF = {"riichi": "double_riichi", "double_riichi": "riichi"}


class CalculatorScene(Scene):
    first_focus = "notation"

    def __init__(self, app: "App", text: str = "", conditions: Entry | None = None) -> None:
        super().__init__(app)
        self.tab = "hand"
        self.conditions = conditions or NO_CONDITIONS
        self.place = PLACES[0]
        self.limit, self.counters = str(app.settings.yahoo.limit), ""
        self.settlement = SettlementForm()
        self.draft = Draft()  # the last text that could be read
        self._earlier: list[str] = []
        self._compared: tuple[object, Comparison] = None, Comparison()
        self._type(text)

    @property
    def comparison(self) -> Comparison:
        given = self.text, self.conditions, self.limit, self.counters
        if given != self._compared[0]:
            self._compared = given, compare(*given)
        return self._compared[1]

    def _type(self, text: str) -> None:
        self.text = text
        self._refused: Message | None = None  # why the last click did nothing
        with suppress(Refusal):
            self.draft = read_draft(text)

    def _change(self, text: str) -> None:
        self._earlier.append(self.text)
        self._type(text)

    def _undo(self) -> None:
        if self._earlier:
            self._type(self._earlier.pop())

    def _start_from(self, text: str) -> None:
        self._change(text)
        self.app.ui.focus("notation")  # the button that was pressed is about to go

    def _edit(self, change: Callable[[Draft], Draft]) -> None:
        """Text that cannot be read is left as it is, with the reason."""
        try:
            self._change(change(read_draft(self.text)).text)
        except Refusal as refusal:
            self._refused = refusal.message

    def _pick(self, tile: Tile) -> None:
        self._edit(lambda draft: draft.with_tile(tile, self.place))

    def _remove(self, field: str, place: int) -> None:
        self._edit(lambda draft: draft.without(field, place))

    def _set(self, field: str, value: object) -> None:
        self.conditions, self._refused = replace(self.conditions, **{field: value}), None
        if value and field in _INSTEAD_OF:
            self._set(_INSTEAD_OF[field], False)

    def _settle_with(self, verdict: Verdict) -> None:
        assert verdict.hand and verdict.score
        self.tab, self.settlement.scores[verdict.hand.seat_wind] = "settlement", str(verdict.score.total)
        if verdict.hand.winning:
            self.settlement.winner = verdict.hand.seat_wind
        self.app.ui.focus(("tab", "hand"))

    def key(self, event: Event) -> bool:
        if undo := event.key == pygame.K_BACKSPACE and self.tab == "hand":
            self._undo()
        return bool(undo)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("menu.calculator"), min(ui.width - 6 * GAP, 1320))
        tabs = [(name, tr(f"calculator.tab.{name}")) for name in ("hand", "settlement")]
        ui.choices("tab", (area.right - 420, 15, 420, 40), tabs, self.tab, partial(setattr, self, "tab"))
        if self.tab == "settlement":
            self.settlement.draw(ui, area, self.limit, partial(setattr, self, "limit"))
            return
        right = FRect(area.x + _CONTROLS + 2 * GAP, area.y, area.width - _CONTROLS - 2 * GAP, area.height)
        self._draw_notation(ui, FRect(*right.topleft, right.width, 40))
        self._draw_controls(ui, FRect(*area.topleft, _CONTROLS, area.height))
        draw_draft(ui, FRect(right.x, right.y + 48, right.width, 92), self.draft, self._remove)
        y = right.y + 148
        if problem := self._refused or self.comparison.problem:
            ui.icon("warning", right.x + 12, y + 14, 20, LOSS)
            y += ui.paragraph(problem, right.x + 32, y + 2, right.width - 32, BODY, LOSS) + 1.5 * GAP
        self._draw_results(ui, FRect(right.x, y, right.width, right.bottom - y))

    def _draw_notation(self, ui: Ui, row: FRect) -> None:
        box = (*row.topleft, row.width - 144, row.height)
        ui.entry("notation", box, self.text, self._type, hint=tr("calculator.hint"))
        undo, clear = self._undo if self._earlier else None, partial(self._start_from, "") if self.text else None
        ui.button("undo", (row.right - 136, row.y, 44, row.height), "", undo, icon="undo", tip=tr("calculator.undo"))
        ui.button("clear", (row.right - 84, row.y, 84, row.height), tr("calculator.clear"), clear)

    def _draw_controls(self, ui: Ui, area: FRect) -> None:
        x, y, width = area.x, area.y, area.width

        def label(key: str) -> None:
            nonlocal y
            ui.text(tr(f"calculator.{key}"), x, y + 10, SMALL, GOLD, bold=True, width=width)
            y += 24

        def number_box(name: str, left: float, longest: int) -> None:
            ui.text(tr(f"calculator.{name}_of"), left, y + _ROW / 2, SMALL, width=width / 2 - 86)
            box = (left + width / 2 - 82, y, 78, _ROW)
            ui.entry(
                name,
                box,
                getattr(self, name),
                partial(setattr, self, name),
                hint="0" * (name != "limit"),
                longest=longest,
            )

        label("adds_to")
        for row in (PLACES[:4], PLACES[4:]):
            places = [(place, tr(f"calculator.place.{place}")) for place in row]
            ui.choices("place", (x, y, width, _ROW), places, self.place, partial(setattr, self, "place"), SMALL)
            y += _STEP
        palette = FRect(x, y + 2, width, min(270, area.height - 356))
        anything = self.place.endswith("indicators")
        draw_palette(ui, palette, lambda tile: (anything and not tile.bonus) or self.draft.has_left(tile), self._pick)
        y = palette.bottom + GAP
        winds = [(wind, wind_name(wind)) for wind in SEATS]
        for field in ("seat_wind", "round_wind"):
            ui.text(tr(f"calculator.{field}"), x, y + _ROW / 2, SMALL, width=50)
            current = getattr(self.conditions, field)
            ui.choices(field, (x + 54, y, width - 54, _ROW), winds, current, partial(self._set, field), SMALL)
            y += _STEP
        for title, fields in (("how_won", WAYS_TO_WIN), ("riichi_only", DECLARATIONS)):
            label(title)
            for place, field in enumerate(fields):
                cell = (x + place % 3 * (width + 4) / 3, y + place // 3 * _STEP, (width - 8) / 3, _ROW)
                on = getattr(self.conditions, field)
                ui.toggle(
                    field, cell, tr(f"calculator.condition.{field}"), on, partial(self._set, field, not on), SMALL
                )
            y = cell[1] + _STEP
        y += 2
        number_box("limit", x, 7)
        number_box("counters", x + width / 2 + 4, 2)

    def _draw_results(self, ui: Ui, area: FRect) -> None:
        comparison = self.comparison
        for side, verdict in enumerate(comparison.verdicts):
            half = (area.width - GAP) / 2
            panel = FRect(area.x + side * (half + GAP), area.y, half, area.height)
            settle = partial(self._settle_with, verdict) if isinstance(verdict.rules, YahooRules) else None
            draw_verdict(ui, panel, verdict, partial(routes.show_rules, self.app, verdict.rules), settle)
        if comparison.verdicts:
            return
        ui.box(area, PANEL, 12)
        x, y, width = area.x + 4 * GAP, area.y + 3 * GAP, area.width - 8 * GAP
        if comparison.prompt and comparison.prompt != self._refused:
            y += ui.paragraph(comparison.prompt, x, y, width, LARGE, bold=True) + GAP
        for name in ("suits", "honours", "winning", "exposed", "concealed_kong", "bonus", "dora"):
            ui.text(tr(f"calculator.help.{name}_code"), x, y + 17, BODY, GOLD, width=170)
            y += 4 + max(
                34, ui.paragraph(with_tiles(tr(f"calculator.help.{name}")), x + 180, y + 4, width - 180, BODY, SOFT)
            )
        ui.button("sample", (x, y + GAP, 220, 40), tr("calculator.sample"), partial(self._start_from, SAMPLE))
