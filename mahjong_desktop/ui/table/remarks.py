"""A sentence on the table, in play or in a replay."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, NIGHT, RAISED, SMALL
from mahjong_desktop.ui.kit.targets import Command

_CLOSE = 26


def draw_remark(
    ui: Ui, area: FRect, remark: Remark, open_rule: Callable[[str], object], dismiss: Command | None = None
) -> None:
    """It fills `area`, and grows upwards if it needs to."""
    width = area.width - 2 * GAP - 2 - _CLOSE * bool(dismiss)
    height = ui.paragraph_height(remark.text, width, SMALL) + 6
    card = FRect(area.x, min(area.y, area.bottom - height), area.width, max(area.height, height))
    hovered = remark.rule and ui.zone("remark", card, partial(open_rule, remark.rule), focusable=False)
    ui.box(card, RAISED if hovered else NIGHT)
    ui.box((card.x, card.y + 4, 3, card.height - 8), GOLD, 1)
    ui.paragraph(remark.text, card.x + 12, card.centery - height / 2 + 3, width, SMALL)
    if dismiss:
        close = FRect(card.right - _CLOSE - 2, card.centery - _CLOSE / 2, _CLOSE, _CLOSE)
        ui.zone("dismiss", close, dismiss, focusable=False)
        ui.icon("close", *close.center, 14)
