"""The table for several people with hidden hands."""

from typing import TYPE_CHECKING

import pygame
from pygame import Event

from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.text import tr
from mahjong_desktop.play.hidden import HiddenSession
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.targets import CONFIRM_KEYS
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.table.handover import draw_handover

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

_CALL_KEYS = {
    key: seat
    for seat in range(4)
    for key in (pygame.K_1 + seat, (pygame.K_KP1, pygame.K_KP2, pygame.K_KP3, pygame.K_KP4)[seat])
}


class HiddenPlayScene(PlayScene):
    session: HiddenSession

    def __init__(self, app: "App", session: HiddenSession) -> None:
        super().__init__(app, session)
        self._handing_to: int | None = None

    def update(self, seconds: float) -> bool:
        session = self.session
        session.pause = self.app.settings.claim_pause
        changed = super().update(seconds)
        if session.handing_to != self._handing_to:
            self._handing_to, changed = session.handing_to, True
            if session.handing_to is not None:
                self.app.sounds.play("prompt")
        return changed or (session.window is not None and session.window.looking is None)

    def key(self, event: Event) -> bool:
        session = self.session
        if event.key in _CALL_KEYS:
            session.call(_CALL_KEYS[event.key])
        elif event.key == pygame.K_v:
            session.reveal() if session.revealed is None else session.hide()
        elif event.key in CONFIRM_KEYS and session.handing_to is not None:
            self.app.ui.targets.by_keyboard = True
            session.reveal()
        else:
            return super().key(event)
        return True

    def submit(self, action: Action) -> None:
        self.session.reveal()  # after a question in a dialog, which covered the hand
        self._follow()
        super().submit(action)

    def covered(self) -> None:
        self.session.hide()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        session, geometry = self.session, self.board.geometry
        if session.revealed is None:
            draw_handover(ui, geometry, session)
        else:
            place = (geometry.more_tools.x + 88, geometry.more_tools.y, 40, 34)
            ui.button("hide", place, "", session.hide, icon="hide", tip=tr("table.handover.hide"))
