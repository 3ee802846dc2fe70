"""The keys of a table in play."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from mahjong_desktop.core.actions import PASS, WIN, Discard
from mahjong_desktop.ui.kit.targets import CONFIRM_KEYS

if TYPE_CHECKING:
    from mahjong_desktop.ui.scenes.play import PlayScene

BOUNCE = 0.4  # seconds in which Enter or Space again is a double press, and so no discard
_STEERING_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, *CONFIRM_KEYS)
_SHORTCUTS = {
    pygame.K_c: ("chow",),
    pygame.K_p: ("pong",),
    pygame.K_k: ("kong",),
    pygame.K_r: ("riichi", "cancel"),
    pygame.K_m: ("win", "win_self_drawn"),
    pygame.K_n: ("abort",),
}


class Keyboard:
    def __init__(self, table: "PlayScene") -> None:
        self._table, self._ui = table, table.app.ui
        self._since_confirm = BOUNCE

    def update(self, seconds: float) -> None:
        self._since_confirm += seconds

    def key(self, event: Event) -> bool:
        """Gives whether the key was used."""
        table, targets = self._table, self._ui.targets
        if self.bounces(event) and self._ui.focused in [("tile", each.key) for each in table.board.hand]:
            return True
        focus_shows = targets.by_keyboard and targets.find(targets.focus)
        if event.key in _STEERING_KEYS and table.session.prompt and not focus_shows:
            targets.by_keyboard = True  # the first press only shows where the keyboard is
            self.refocus()
        elif event.key in _SHORTCUTS:
            self._shortcut(_SHORTCUTS[event.key])
        elif event.key in (pygame.K_x, pygame.K_BACKSPACE):
            table.let_go()
        elif event.key == pygame.K_u:
            table.rewind()
        elif event.key == pygame.K_s:
            table.show_sheet()
        else:
            return False
        return True

    def bounces(self, event: Event) -> bool:
        """Whether the key is Enter or Space, hard on the heels of another."""
        confirms = event.key in CONFIRM_KEYS
        if confirms and self._since_confirm < BOUNCE:
            return True
        self._since_confirm = 0.0 if confirms else BOUNCE
        return False

    def refocus(self) -> None:
        """Go to the likeliest answer: a win, the hinted move, a pass, or the drawn tile."""
        self._ui.focus(self._likeliest())

    def _likeliest(self) -> Hashable:
        table, moment = self._table, self._table.moment
        menu, picking_riichi = moment.menu if moment else (), table.hand.picking_riichi
        advised = WIN if WIN in menu else moment and table.advised(moment)
        if isinstance(advised, Discard) and advised.riichi == picking_riichi:
            return ("tile", table.board.key_of(advised))
        if advised and not picking_riichi:
            return (table.question, None if isinstance(advised, Discard) else advised)  # None is the Riichi button
        if PASS in menu:
            return (table.question, PASS)
        legal = [each for each in table.board.hand if each.tile and table.hand.discard_of(each) in menu]
        return ("tile", legal[-1].key) if legal else None

    def _shortcut(self, words: tuple[str, ...]) -> None:
        """With several ways to call, the key steps through them."""
        matching = [choice for choice in self._table.choices() if choice.word in words]
        keys, focused = [(self._table.question, choice.action) for choice in matching], self._ui.focused
        self._ui.targets.by_keyboard |= bool(matching)
        if len(matching) == 1:
            self._table.take(matching[0])
        elif matching:
            self._ui.focus(keys[(keys.index(focused) + 1) % len(keys) if focused in keys else 0])
