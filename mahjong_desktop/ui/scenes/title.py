"""The title screen."""

from functools import lru_cache, partial

from pygame import FRect, Surface

from mahjong_desktop.core.text import language, tr
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.art.backdrop import title_backdrop
from mahjong_desktop.ui.art.themes import TableTheme
from mahjong_desktop.ui.art.tiles import TileArt
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, DARK_INK, GAP, GOLD, HUGE, PANEL, SMALL, SOFT
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.scene import Scene

WIDTH = 440


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int], theme: TableTheme) -> Surface:
    return title_backdrop(size, theme, TileArt(theme, False))


class TitleScene(Scene):
    first_focus = "yahoo"
    _offered: object = None  # the unfinished match to which the keyboard was last sent

    def escape(self) -> None:
        pass

    def _switch_language(self) -> None:
        self.app.choose_language("en" if language() == "ja" else "ja")

    def _decline_lesson(self) -> None:
        self.app.settings.lessons_offered = True

    def _take_lesson(self) -> None:
        self._decline_lesson()
        routes.start_first_lesson(self.app)

    def draw(self, ui: Ui) -> None:
        app = self.app
        ui.surface.blit(_backdrop(ui.surface.size, ui.art.theme))
        unfinished = app.library.continue_label()
        x, y = max(56, ui.width * 0.24 - WIDTH / 2), ui.height / 2 - (282 if unfinished else 252)
        ui.text(tr("menu.game"), x, y + 20, HUGE + 6, GOLD, bold=True, width=WIDTH)
        ui.text(tr("menu.motto"), x + 2, y + 68, BODY + 1, SOFT, width=WIDTH)
        y += 108
        if unfinished:
            if self._offered != (offered := app.library.revision):
                self._offered = offered
                ui.focus("continue")
            ui.button("continue", (x, y, WIDTH, 48), unfinished, app.library.continue_match, "chosen", icon="play")
            y += 48 + 1.5 * GAP
        for name in ("yahoo", "riichi"):
            card = FRect(x, y, WIDTH, 72)
            ui.button(name, card, "", partial(routes.quick_start, app, name), "primary", radius=12)
            ui.text(tr(f"menu.play.{name}"), card.x + 20, card.y + 25, 23, DARK_INK, bold=True, width=WIDTH - 70)
            ui.text(tr(f"menu.about_game.{name}"), card.x + 20, card.y + 52, SMALL, DARK_INK, width=WIDTH - 70)
            ui.icon("right", card.right - 28, card.centery, 26, DARK_INK)
            y += 72 + 1.5 * GAP
        rows = (
            (("set_up", routes.show_setup), ("hot_seat", routes.show_hot_seat)),
            (
                ("lessons", routes.show_lessons),
                ("rule_book", routes.show_rules),
                ("calculator", routes.show_calculator),
            ),
            (
                ("history", routes.show_history),
                ("statistics", routes.show_statistics),
                ("settings", routes.show_settings),
            ),
        )
        for row in rows:
            width = (WIDTH + GAP) / len(row)
            for place, (name, route) in enumerate(row):
                ui.button(name, (x + place * width, y, width - GAP, 46), tr(f"menu.{name}"), partial(route, app))
            y += 46 + GAP
        small: tuple[tuple[str, Command], ...] = (
            ("other_language", self._switch_language),
            ("keys", partial(routes.show_keys, app)),
            ("about", partial(routes.show_about, app)),
            ("quit", app.quit),
        )
        width = (WIDTH + GAP) / len(small)
        for place, (name, click) in enumerate(small):
            ui.button(
                name, (x + place * width, y + GAP, width - GAP, 34), tr(f"menu.{name}"), click, "quiet", size=SMALL
            )
        if not app.settings.lessons_offered:
            self._offer_lesson(ui)

    def _offer_lesson(self, ui: Ui) -> None:
        card = FRect(ui.width - 444, ui.height - 152, 420, 128)
        ui.edged_box(card, PANEL, GOLD, 12)
        ui.text(tr("menu.offer.title"), card.x + 18, card.y + 26, 19, bold=True, width=card.width - 36)
        ui.text(tr("menu.offer.text"), card.x + 18, card.y + 52, SMALL, SOFT, width=card.width - 36)
        ui.button("lesson", (card.x + 18, card.bottom - 54, 236, 40), tr("menu.offer.yes"), self._take_lesson, "chosen")
        ui.button("no_lesson", (card.right - 158, card.bottom - 54, 140, 40), tr("menu.offer.no"), self._decline_lesson)
