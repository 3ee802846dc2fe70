"""Choosing the rules, the options and who sits where."""

from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace
from pygame import FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import in_order
from mahjong_desktop.play.seats import display_name, participants
from mahjong_desktop.rules import DEFAULT_RULES, Rules
from mahjong_desktop.rules.yahoo import HIGHEST_LIMIT
from mahjong_desktop.storage.settings import LONGEST_NAME, Controller
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.form import Form
from mahjong_desktop.ui.kit.palette import GAP, LOSS, SMALL
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.settings import draw_pause_slider
from mahjong_desktop.ui.table.fixtures import wind_badge

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

SAMPLE_WIDTH = 28
_LENGTHS = {"yahoo": (0, 1, 2, 4), "riichi": (1, 2)}


class SetupScene(Scene):
    first_focus = "start"

    def __init__(self, app: "App", hot_seat: bool = False) -> None:
        super().__init__(app)
        self._seats_field = "hot_seats" if hot_seat else "solo_seats"
        self._names_field = "hot_names" if hot_seat else "names"
        self._title = "menu.hot_seat" if hot_seat else "menu.set_up"
        self._limit = str(app.settings.yahoo.limit)

    @property
    def rules(self) -> Rules:
        rules: Rules = getattr(self.app.settings, self.app.settings.rule_set)
        return rules

    @property
    def seats(self) -> tuple[Controller, ...]:
        return tuple(getattr(self.app.settings, self._seats_field))

    def _set_option(self, name: str, value: object) -> None:
        setattr(self.app.settings, self.rules.name, replace(self.rules, **{name: value}))

    def _set_for_seat(self, field: str, seat: int, value: object) -> None:
        values: list[Any] = list(getattr(self.app.settings, field))
        values[seat] = value
        setattr(self.app.settings, field, tuple(values))

    def _typed_limit(self) -> int | None:
        digits = self._limit.strip().replace(",", "")
        return int(digits) if digits.isdecimal() and 1 <= int(digits) <= HIGHEST_LIMIT else None

    def _type_limit(self, text: str) -> None:
        self._limit = text
        if limit := self._typed_limit():
            self._set_option("limit", limit)

    def _start(self) -> None:
        settings = self.app.settings
        self.close()
        players = participants(self.seats, getattr(settings, self._names_field))
        routes.start_match(self.app, self.rules, players, hidden=settings.hidden_hands, timed=settings.clock)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr(self._title))
        valid = self._draw_options(ui, Form(ui, FRect(area.x, area.y, 520, area.height), 130))
        self._draw_seats(ui, Form(ui, FRect(area.right - 510, area.y, 510, area.height), 130))
        start = FRect(area.centerx - 150, min(area.bottom - 56, area.y + 620), 300, 56)
        self._draw_tile_set(ui, area.centerx, start.y - 104)
        ui.button("start", start, tr("setup.start"), self._start if valid else None, "primary", size=22, radius=12)

    def _draw_tile_set(self, ui: Ui, centre: float, y: float) -> None:
        """One of each tile that these options play with."""
        tiles = in_order(set(self.rules.tiles()))
        for row in ([tile for tile in tiles if tile.suit in "mp"], [tile for tile in tiles if tile.suit not in "mp"]):
            ui.tiles(row, centre - len(row) * SAMPLE_WIDTH / 2, y, SAMPLE_WIDTH)
            y += SAMPLE_WIDTH * TILE_HEIGHT + 4

    def _draw_options(self, ui: Ui, form: Form) -> bool:
        """Gives whether they can be played."""
        settings, rules, valid = self.app.settings, self.rules, True
        form.heading(tr("setup.game"))
        games = [(name, tr(f"rules.name.{name}")) for name in DEFAULT_RULES]
        form.choices("setup.rules", games, settings.rule_set, partial(setattr, settings, "rule_set"))
        lengths = [(rounds, tr(f"setup.rounds.{rules.name}_{rounds}")) for rounds in _LENGTHS[rules.name]]
        form.choices("setup.length", lengths, rules.rounds, partial(self._set_option, "rounds"))
        for name in rules.__struct_fields__:
            if isinstance(value := getattr(rules, name), bool):
                form.switch(f"setup.{name}", value, partial(self._set_option, name))
            elif name == "limit":
                cell = form.row(tr("setup.limit"))
                ui.entry("limit", (*cell.topleft, 120, cell.height), self._limit, self._type_limit, longest=7)
                if not (valid := self._typed_limit() is not None):
                    problem = tr("setup.bad_limit", highest=HIGHEST_LIMIT)
                    ui.text(problem, cell.x + 132, cell.centery, SMALL, LOSS, width=cell.width - 132)
        form.switch("setup.clock", settings.clock, partial(setattr, settings, "clock"))
        form.note(tr("setup.clock_note"))
        form.note(tr(f"setup.summary.{rules.name}"), whole_width=True)
        return valid

    def _draw_seats(self, ui: Ui, form: Form) -> None:
        settings, seats = self.app.settings, self.seats
        form.heading(tr("setup.seats"))
        kinds = [(kind, tr(f"rules.level.{kind}")) for kind in get_args(Controller)]
        unnamed = participants(seats)
        for seat in SEATS:
            cell = form.row("")
            left = FRect(form.area.x + 32, cell.y, 150, cell.height)
            wind_badge(ui, seat, form.area.x + 12, cell.centery, 24)
            name = display_name(unnamed, seat)
            if seats[seat] == "human":
                rename = partial(self._set_for_seat, self._names_field, seat)
                typed = getattr(settings, self._names_field)[seat]
                ui.entry(("name", seat), left, typed, rename, hint=name, longest=LONGEST_NAME)
            else:
                ui.text(name, left.x + 14, left.centery)
            right = (left.right + GAP, cell.y, cell.right - left.right - GAP, cell.height)
            ui.choices(
                ("seat", seat), right, kinds, seats[seat], partial(self._set_for_seat, self._seats_field, seat), SMALL
            )
        people = seats.count("human")
        form.note(tr("setup.seats_note" if people else "setup.watching", wind=wind_name(0)), whole_width=True)
        easts = [(False, tr("setup.as_listed")), (True, tr("setup.at_random"))]
        form.choices("setup.first_east", easts, settings.random_east, partial(setattr, settings, "random_east"))
        if people > 1:
            hands = [(True, tr("setup.hidden")), (False, tr("setup.open"))]
            form.choices("setup.hands", hands, settings.hidden_hands, partial(setattr, settings, "hidden_hands"))
            form.note(tr("setup.hidden_note" if settings.hidden_hands else "setup.open_note"))
            if settings.hidden_hands:
                draw_pause_slider(form, settings)
