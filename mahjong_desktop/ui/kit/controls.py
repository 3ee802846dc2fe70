"""Controls, in immediate mode: a screen draws each one in every frame, with what it does.

A `key` names a control within its screen, and carries focus, scrolling and presses from frame to frame. It
also guards double-clicks: the second half reaches only a control with the same key as the first half did.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from pygame import FRect, Rect, Surface
from pygame.key import set_text_input_rect, start_text_input, stop_text_input
from pygame.typing import RectLike

from mahjong_desktop.ui.art.tiles import TileArt
from mahjong_desktop.ui.kit import shapes
from mahjong_desktop.ui.kit.canvas import Canvas
from mahjong_desktop.ui.kit.palette import BODY, BUTTON_STYLES, GAP, GOLD, RADIUS, RULE, SKY, SOFT
from mahjong_desktop.ui.kit.targets import LONGEST_TEXT, Command, Target, Targets
from mahjong_desktop.ui.kit.widgets import Widgets

T = TypeVar("T")


@dataclass
class Scroll:
    """Draw from `top` downwards, and leave `bottom` at the end of what was drawn."""

    area: Rect
    offset: float = 0
    most: float = 0
    top: float = 0
    bottom: float = 0

    def move(self, distance: float) -> None:
        self.offset = max(0, min(self.most, self.offset + distance))


class Ui(Canvas):
    def __init__(self, surface: Surface, art: TileArt) -> None:
        super().__init__(surface, art)
        self.widgets = Widgets(surface.size)
        self.targets = Targets()
        self.scrolls: list[Scroll] = []
        self.again = False  # set while drawing, to ask for one more frame
        self._owner = 0
        self._typing_in: Rect | None = None
        self._scrolls: dict[Hashable, Scroll] = {}
        self._tip: tuple[str, FRect] | None = None
        self._focus_ring: tuple[Rect, Rect] | None = None  # and its clip; drawn last, so that nothing covers it

    def begin(self, owner: int, scrolls: dict[Hashable, Scroll]) -> None:
        """Start on one screen's picture."""
        self._owner, self._scrolls, self._tip, self._focus_ring = owner, scrolls, None, None
        self.targets.all, self.scrolls = [], []
        if self.marks is not None:
            self.marks = []

    def finish(self) -> None:
        if self._focus_ring:
            ring, clip = self._focus_ring
            self.surface.set_clip(clip)
            self.surface.blit(shapes.rounded(ring.size, SKY, self.px(RADIUS + 2), max(1, self.px(2.5))), ring)
            self.surface.set_clip(None)
        if self._tip:
            text, area = self._tip
            tip = FRect(0, area.bottom + 6, self.measure(text, 14) + 2 * GAP, 26)
            tip.centerx = area.centerx
            if tip.bottom > self.height:
                tip.bottom = area.top - 6
            tip.clamp_ip(self.rect.inflate(-GAP, 0))
            self.box(tip, RULE, 6)
            self.text(text, *tip.center, 14, align="centre")
        self.widgets.sweep()
        self._follow_typing()
        self.targets.focus_moved = False

    def _follow_typing(self) -> None:
        """An input method is on only in a text field. Elsewhere it would swallow the keys."""
        field = typing.area if (typing := self.targets.typing) else Rect()
        if field != self._typing_in:
            self._typing_in = field
            set_text_input_rect(field)
            start_text_input() if field else stop_text_input()

    def focus(self, key: Hashable) -> None:
        self.targets.focus = None if key is None else (self._owner, key)
        self.targets.focus_moved = self.again = True

    @property
    def focused(self) -> Hashable:
        """The key of this screen's focused control, or None."""
        focus = self.targets.focus
        return focus[1] if isinstance(focus, tuple) and focus[0] == self._owner else None

    def zone(self, key: Hashable, area: RectLike, click: Command | None = None, **handlers: Any) -> bool:
        """Make an area respond, with any of Target's fields. Gives whether it is hovered or has the keyboard."""
        place, targets = self.pixel_rect(area), self.targets
        target = Target((self._owner, key), place, place.clip(self.surface.get_clip()), click=click, **handlers)
        targets.all.append(target)
        if not targets.by_keyboard:
            return target.visible.collidepoint(targets.pointer)
        if has_focus := targets.focus == target.key:
            self._focus_ring = (self.pixel_rect(FRect(area).inflate(6, 6)), self.surface.get_clip())
        return has_focus

    def button(
        self,
        key: Hashable,
        area: RectLike,
        label: str,
        click: Command | None,
        style: str = "plain",
        *,
        size: float = BODY,
        icon: str | None = None,
        tip: str | None = None,
        radius: float = RADIUS,
    ) -> bool:
        """Disabled if `click` is None. Gives whether it is hovered or has the keyboard."""
        area, place = FRect(area), self.pixel_rect(area)
        style = style if click else "disabled"
        button = self.widgets.button((self._owner, key), place, style, self.px(radius))
        if button.image:
            self.surface.blit(button.image, place)
        self.mark("button", label or icon or key, place)
        colour, bold = BUTTON_STYLES[style][2], style not in ("plain", "quiet", "disabled")
        beside = size * 1.25 + 2 * bool(label) if icon else 0
        room = area.width - 1.5 * GAP - beside
        if icon:
            left = area.centerx - (min(room, self.measure(label, size, bold)) + beside) / 2 if label else area.centerx
            self.icon(icon, left + size * 0.5 * bool(label), area.centery, size * (1 if label else 1.25), colour)
        if label:
            self.text(
                label, area.centerx + beside / 2, area.centery, size, colour, bold=bold, align="centre", width=room
            )
        hovered = click is not None and self.zone(key, area, click, button=button)
        if hovered and tip:
            self._tip = (tip, area)
        return hovered

    def tip(self, area: RectLike, text: str) -> None:
        """Say what the area is while the pointer is over it."""
        if not self.targets.by_keyboard and self.pixel_rect(area).collidepoint(self.targets.pointer):
            self._tip = (text, FRect(area))

    def choices(
        self,
        key: Hashable,
        area: RectLike,
        options: Sequence[tuple[T, str]],
        current: T,
        pick: Callable[[T], object],
        size: float = BODY,
    ) -> None:
        """A row of buttons, one of them ticked."""
        area = FRect(area)
        width = (area.width + GAP / 2) / len(options)
        for place, (value, label) in enumerate(options):
            cell = (area.x + place * width, area.y, width - GAP / 2, area.height)
            self.toggle((key, value), cell, label, value == current, partial(pick, value), size)

    def toggle(
        self,
        key: Hashable,
        area: RectLike,
        label: str,
        on: bool,
        click: Command,
        size: float = BODY,
        off: str = "plain",
    ) -> None:
        self.button(key, area, label, click, "chosen" if on else off, size=size, icon="check" if on else None)

    def slider(
        self, key: Hashable, area: RectLike, share: float, change: Callable[[float], object], step: float = 0.1
    ) -> None:
        """`share` runs from 0 to 1."""
        area = FRect(area)
        track = FRect(area.x + 9, area.centery - 3, area.width - 18, 6)
        self.box(track, RULE, 3)
        self.box((*track.topleft, track.width * share, 6), GOLD, 3)
        self.dot(track.x + track.width * share, track.centery, 9, GOLD)

        def move_to(wanted: float) -> None:
            change(max(0.0, min(1.0, wanted)))

        self.zone(
            key,
            area,
            drag=lambda point: move_to((point[0] / self.scale - track.x) / track.width),
            nudge=lambda direction: move_to(share + direction * step),
        )

    def entry(
        self,
        key: Hashable,
        area: RectLike,
        text: str,
        change: Callable[[str], object],
        *,
        hint: str = "",
        longest: int = LONGEST_TEXT,
        confirm: Command | None = None,
    ) -> None:
        """One line of typed text. The screen keeps the text, and is told of each change."""
        area, place = FRect(area), self.pixel_rect(area)
        entry = self.widgets.entry((self._owner, key), place, text, self.px(BODY))
        if (self.focused == key) != entry.is_focused:
            entry.unfocus() if entry.is_focused else entry.focus()
            entry.edit_position = len(text) if self.targets.held is None else entry.edit_position
            entry.cursor_has_moved_recently, self.again = entry.is_focused, True
        self.mark("button", key, place)
        if entry.image:
            self.surface.blit(entry.image, place)
        if entry.is_focused:
            self.outline(area, GOLD, 1)
        if not text:
            self.text(hint, area.x + 14, area.centery, BODY, SOFT, width=area.width - 24)
        self.zone(key, area, entry=entry, typed=lambda typed: change(typed[:longest]), confirm=confirm)

    @contextmanager
    def scroll(self, key: Hashable, area: RectLike) -> Iterator[Scroll]:
        """A clipped area that follows the wheel, the page keys and the focus. Its bar takes 10 units at the right."""
        area = FRect(area)
        scroll = self._scrolls.setdefault(key, Scroll(Rect()))
        scroll.area = self.pixel_rect(area)
        scroll.top = scroll.bottom = area.y - scroll.offset
        self.scrolls.append(scroll)
        first, before = len(self.targets.all), scroll.offset
        with self.clipped(area):
            yield scroll
        scroll.most = max(0, scroll.bottom - scroll.top - area.height)
        scroll.move(0)
        for target in self.targets.all[first:] if self.targets.focus_moved else ():
            if target.key == self.targets.focus:
                scroll.move(min(0, target.area.top / self.scale - area.top - GAP))
                scroll.move(max(0, target.area.bottom / self.scale - area.bottom + GAP))
        self.again |= scroll.offset != before
        if scroll.most:
            self._scroll_bar(key, area, scroll)

    def _scroll_bar(self, key: Hashable, area: FRect, scroll: Scroll) -> None:
        length = max(30, area.height**2 / (area.height + scroll.most))
        travel = max(1, area.height - length)
        self.box((area.right - 6, area.y + travel * scroll.offset / scroll.most, 5, length), SOFT, 2.5)

        def drag(point: tuple[int, int]) -> None:
            scroll.move((point[1] / self.scale - area.y - length / 2) / travel * scroll.most - scroll.offset)

        self.zone((key, "bar"), (area.right - 10, area.y, 10, area.height), drag=drag, focusable=False)
