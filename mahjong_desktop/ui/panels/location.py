"""Where a file is, with a button that copies its path."""

from functools import partial
from pathlib import Path

import pygame

from mahjong_desktop.core.text import tr
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, NIGHT, SMALL

_BUTTON = 120


def location_height(ui: Ui, path: Path, width: float) -> float:
    return max(34, ui.paragraph_height(str(path), width - _BUTTON - 4 * GAP, SMALL)) + 2 * GAP


def draw_location(ui: Ui, path: Path, x: float, y: float, width: float) -> None:
    height, room = location_height(ui, path, width), width - _BUTTON - 4 * GAP
    ui.box((x, y, width, height), NIGHT)
    ui.paragraph(str(path), x + 1.5 * GAP, y + (height - ui.paragraph_height(str(path), room, SMALL)) / 2, room, SMALL)
    cell = (x + width - _BUTTON - GAP, y + height / 2 - 17, _BUTTON, 34)
    ui.button("copy", cell, tr("saving.copy_path"), partial(pygame.scrap.put_text, str(path)), size=SMALL)
