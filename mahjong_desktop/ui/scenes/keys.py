"""The list of keys."""

from mahjong_desktop.core.text import tr
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GOLD, NIGHT, SMALL
from mahjong_desktop.ui.scene import Scene

# In two columns: each section's name, then its keys with the entries that explain them.
_COLUMNS = (
    {
        "everywhere": {"Tab  ← → ↑ ↓": "move", "Enter  Space": "press", "PgUp  PgDn": "scroll", "Esc": "escape",
                       "Ctrl+V": "paste", "F1": "keys", "F11": "full_screen"},
        "hidden": {"1  2  3  4": "call", "Space": "reveal", "V": "hide"},
        "replay": {"←  →": "step", "↑  ↓": "decision", "PgUp  PgDn": "hand", "Space": "autoplay"},
    },
    {
        "table": {"←  →  Enter": "discard", "X  Backspace": "let_go", "C  P  K": "meld", "R": "riichi", "M": "win",
                  "N": "abort", "U": "undo", "H": "hint", "O": "panel", "S": "sheet", "B": "book"},
        "mouse": {"double": "double", "right": "right", "drag": "drag"},
    },
)  # fmt: skip


class KeysScene(Scene):
    is_dialog = True
    first_focus = "close"

    def draw(self, ui: Ui) -> None:
        area = self.sheet(ui, tr("menu.keys"), 1060, 680)
        width = area.width / 2
        for column, sections in enumerate(_COLUMNS):
            x, y = area.x + column * width, area.y + 8
            for section, keys in sections.items():
                ui.text(tr(f"keys.section.{section}"), x, y, 17, GOLD, bold=True)
                y += 32
                for cap, entry in keys.items():
                    ui.box((x, y - 13, 140, 26), NIGHT, 6)
                    label = tr(f"keys.gesture.{cap}") if section == "mouse" else cap
                    ui.text(label, x + 70, y, SMALL, bold=True, align="centre", width=132)
                    ui.text(tr(f"keys.does.{entry}"), x + 152, y, SMALL + 1, width=width - 166)
                    y += 30
                y += 6
        ui.button("close", (area.centerx - 90, area.bottom - 40, 180, 40), tr("menu.close"), self.close, "primary")
