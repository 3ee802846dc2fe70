"""The list of keys."""

from mahjong_desktop.core.text import tr
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GOLD, NIGHT, SMALL
from mahjong_desktop.ui.scene import Scene

# In three columns: each section's name, then its keys with the entries that explain them.
_COLUMNS = (
    {
        "everywhere": {"Tab  ← → ↑ ↓": "move", "Enter  Space": "press", "PgUp  PgDn": "scroll", "Esc": "escape",
                       "Ctrl+V": "paste", "F1": "keys", "F11": "full_screen"},
        "hidden": {"1  2  3  4": "call", "Space": "reveal", "V": "hide"},
        "mouse": {"double": "double", "right": "right", "drag": "drag"},
    },
    {
        "table": {"←  →  Enter": "discard", "X  Backspace": "let_go", "C  P  K": "meld", "R": "riichi", "M": "win",
                  "N": "abort", "U": "undo", "S": "sheet"},
        "panel": {"H": "hint", "T": "tab", "O": "panel", "B": "book"},
    },
    {
        "replay": {"←  →": "step", "↑  ↓": "decision", "PgUp  PgDn": "hand", "Home  End": "ends", "Space": "autoplay",
                   "1  2  3  4": "seat", "V": "open_hands", "P": "practise", "R": "review", "N  Shift+N": "mistake"},
    },
)  # fmt: skip


class KeysScene(Scene):
    is_dialog = True
    first_focus = "close"

    def draw(self, ui: Ui) -> None:
        area = self.sheet(ui, tr("menu.keys"), 1136, 680)
        width = area.width / len(_COLUMNS)
        for column, sections in enumerate(_COLUMNS):
            x, y = area.x + column * width, area.y + 8
            for section, keys in sections.items():
                ui.text(tr(f"keys.section.{section}"), x, y, 17, GOLD, bold=True)
                y += 32
                for cap, entry in keys.items():
                    ui.box((x, y - 13, 112, 26), NIGHT, 6)
                    label = tr(f"keys.gesture.{cap}") if section == "mouse" else cap
                    ui.text(label, x + 56, y, SMALL, bold=True, align="centre", width=104)
                    ui.text(tr(f"keys.does.{entry}"), x + 122, y, SMALL, width=width - 132)
                    y += 30
                y += 6
        ui.button("close", (area.centerx - 90, area.bottom - 40, 180, 40), tr("menu.close"), self.close, "primary")
