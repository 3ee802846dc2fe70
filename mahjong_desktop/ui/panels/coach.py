"""The side panel's Coach tab, and what the coach marks and says on the table."""

from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.text import Message
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.ui.kit.controls import Ui

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App


class CoachPanel:
    def __init__(self, app: "App") -> None:
        self._app = app

    def update(self, moment: Moment | None, showing: bool) -> bool:
        """Called every frame: think in the background if there is need. Gives whether the picture has changed."""
        return False

    def hint(self, moment: Moment) -> None:
        """The hint key was pressed."""

    def take_remark(self) -> Message | None:
        """What the coach has to say now, once: a hint's reason, or a word after a costly mistake."""
        return None

    def chosen(self, moment: Moment, action: Action) -> None:
        """The player is making this choice."""

    def marks(self, moment: Moment) -> Highlight:
        """The hinted move and danger on tiles, whether or not the tab is showing."""
        return Highlight()

    def draw(self, ui: Ui, area: FRect, moment: Moment) -> Highlight:
        return Highlight()
