"""The side panel's Score tab."""

from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.ui.kit.controls import Ui

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App


class OverlayPanel:
    def __init__(self, app: "App") -> None:
        self._app = app

    def draw(self, ui: Ui, area: FRect, moment: Moment) -> Highlight:
        return Highlight()
