"""The table for several people with hidden hands."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.play.hidden import HiddenSession
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.targets import CONFIRM_KEYS
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.table.handover import draw_handover

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

SECOND_PRESS = 0.5  # seconds after a hand is covered in which a key is taken to be its owner's, pressed twice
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
        self._last_revealed: int | None = None
        self._covered_for = SECOND_PRESS

    @property
    def is_private(self) -> bool:
        return self.session.revealed is not None

    def update(self, seconds: float) -> bool:
        session = self.session
        session.pause = self.app.settings.claim_pause
        self._covered_for += seconds
        if session.revealed is not None:
            self._last_revealed, self._covered_for = session.revealed, 0.0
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
            session.hide()  # and never opens one: by now it may be the next person's
        elif event.key in CONFIRM_KEYS and session.handing_to is not None:
            self.app.ui.targets.by_keyboard = True
            self.keyboard.bounces(event)  # so that the next press cannot discard
            if self._covered_for >= SECOND_PRESS or session.handing_to == self._last_revealed:
                session.reveal()
        else:
            return super().key(event)
        return True

    def confirm(self, warning: Message, action: Action) -> None:
        self.app.open(_PrivateQuestion(self, warning, action))
        self.session.reveal()  # opening any screen covers the hand, but this one is about it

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


class _PrivateQuestion(ConfirmScene):
    """A warning tells of the hand, so it is on screen only while the hand is."""

    def __init__(self, table: HiddenPlayScene, warning: Message, action: Action) -> None:
        super().__init__(table.app, warning, "table.go_ahead", partial(table.submit, action))
        self._session = table.session

    @property
    def is_private(self) -> bool:
        return True

    def covered(self) -> None:
        self._session.hide()
        self.close()

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_v:
            self.covered()
        return bool(event.key == pygame.K_v)
