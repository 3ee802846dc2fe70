"""What can be clicked or focused in the frame just drawn, and the input that reaches it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame
from pygame import Event, Rect, Vector2
from pygame_gui.elements import UIButton, UITextEntryLine

from mahjong_desktop.ui.kit import fonts

Command = Callable[[], object]
Pixel = tuple[int, int]
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_NOT_FOR_TYPING = (
    *(pygame.K_TAB, pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_F1, pygame.K_F11),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
)
_DRAG_PIXELS = 12
_GUARD_SECONDS = 1.0
LONGEST_TEXT = 200


def is_paste(event: Event) -> bool:
    return event.key == pygame.K_v and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))


@dataclass(slots=True)
class Target:
    key: Hashable
    area: Rect
    visible: Rect  # the part that is not scrolled out of sight
    focusable: bool = True
    click: Command | None = None
    double_click: Command | None = None
    confirm: Command | None = None  # by keyboard, where that is not the same as a click
    drag: Callable[[Pixel], object] | None = None  # given the pointer, in pixels
    drop: Callable[[Pixel], object] | None = None  # at the end of a drag
    nudge: Callable[[int], object] | None = None  # by the left and right keys
    button: UIButton | None = None
    entry: UITextEntryLine | None = None
    typed: Callable[[str], object] | None = None


class Targets:
    def __init__(self) -> None:
        self.all: list[Target] = []
        self.pointer = (-1, -1)
        self.focus: Hashable = None
        self.by_keyboard = False  # focus shows once the keyboard has been used, until the mouse is
        self.focus_moved = False
        self.held: Hashable = None
        self.dragging = False
        self._pressed_at = (0, 0)
        self._first_click: Hashable = None
        self._guarded, self._guarded_spot = 0.0, (0, 0)

    def find(self, key: Hashable) -> Target | None:
        return next((target for target in self.all if target.key == key), None)

    def at(self, point: Pixel) -> Target | None:
        return next((target for target in reversed(self.all) if target.visible.collidepoint(point)), None)

    @property
    def typing(self) -> Target | None:
        target = self.find(self.focus)
        return target if target and target.entry else None

    def guard(self) -> None:
        """A screen has opened by itself, perhaps under someone who is clicking away on one spot to hurry play."""
        self._guarded, self._guarded_spot = _GUARD_SECONDS, self._pressed_at

    def unguard(self) -> None:
        self._guarded = 0.0

    def update(self, seconds: float) -> bool:
        """Gives whether the text cursor has just come or gone."""
        self._guarded -= seconds
        entry = typing.entry if (typing := self.typing) else None
        if entry is None:
            return False
        before = entry.cursor_on
        entry.update(seconds)
        return entry.cursor_on != before

    def move_pointer(self, point: Pixel) -> None:
        self.pointer, self.by_keyboard = point, False
        if self.held is not None and (target := self.find(self.held)):
            self.dragging |= Vector2(point).distance_to(self._pressed_at) > _DRAG_PIXELS
            if target.drag and (self.dragging or not target.click):
                target.drag(point)

    def is_stray(self, event: Event, point: Pixel) -> bool:
        """Whether a press was meant for what was there before: see `guard`, or the second half of a double-click."""
        if self._guarded > 0 and Vector2(point).distance_to(self._guarded_spot) <= _DRAG_PIXELS:
            return True
        target = self.at(point)
        key = target.key if target else None
        if getattr(event, "clicks", 1) % 2:
            self._first_click = key
        return key != self._first_click

    def press(self, event: Event, point: Pixel) -> bool:
        self.pointer, self.by_keyboard, self._pressed_at = point, False, point
        target = self.at(point)
        self.focus = target.key if target and target.focusable else None
        if target is None:
            return False
        self.held = target.key
        if element := target.button or target.entry:
            element.process_event(event)
        elif target.double_click and getattr(event, "clicks", 1) % 2 == 0:
            self.held = None
            target.double_click()
        elif target.drag and not target.click:
            target.drag(point)
        return True

    def release(self, event: Event, point: Pixel) -> Target | None:
        """Gives the target that was clicked, if any."""
        target, dragged = self.find(self.held), self.dragging
        self.held, self.dragging = None, False
        if target is None:
            return None
        if element := target.button or target.entry:
            element.process_event(event)
        if dragged and target.drop:
            target.drop(point)
        if target.click and target.visible.collidepoint(point) and not (dragged and target.drag):
            target.click()
            return target
        return None

    def type_into_entry(self, event: Event) -> bool:
        target = self.typing
        if target is None or target.entry is None or target.typed is None:
            return False
        if event.type == pygame.KEYDOWN and event.key in _NOT_FOR_TYPING:
            return False
        if event.type == pygame.TEXTINPUT or is_paste(event):
            text = event.text if event.type == pygame.TEXTINPUT else pygame.scrap.get_text()
            event = Event(pygame.TEXTINPUT, text=fonts.visible(text[:LONGEST_TEXT]))
        before = target.entry.get_text()
        target.entry.process_event(event)
        if target.entry.get_text() != before:
            target.typed(target.entry.get_text())
        return True

    def key(self, event: Event) -> bool:
        focused = self.find(self.focus)
        if event.key == pygame.K_TAB:
            self._step(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in _ARROWS:
            direction = _ARROWS[event.key]
            if focused and focused.nudge and direction[0]:
                focused.nudge(direction[0])
            elif focused:
                self._move(focused, Vector2(direction))
            else:
                self._step(1)
        elif event.key in CONFIRM_KEYS and focused:
            if command := focused.confirm or focused.click:
                command()
        else:
            return False
        self.by_keyboard = self.focus_moved = True
        return True

    def _step(self, step: int) -> None:
        keys = [target.key for target in self.all if target.focusable]
        if keys:
            place = keys.index(self.focus) + step if self.focus in keys else min(step, 0)
            self.focus = keys[place % len(keys)]

    def _move(self, start: Target, direction: Vector2) -> None:
        """To the nearest target that way, preferring one that is in line."""
        here, best = start.area, float("inf")
        for target in self.all:
            there = target.area
            ahead = (Vector2(there.center) - here.center).dot(direction)
            across = max(there.left - here.right, here.left - there.right)
            down = max(there.top - here.bottom, here.top - there.bottom)
            along, aside = (across, down) if direction.x else (down, across)
            if target.focusable and ahead > 0 and along > -4:
                cost = along + 4 * max(0, aside + 4) + Vector2(there.center).distance_to(here.center) / 20
                if cost < best:
                    best, self.focus = cost, target.key
