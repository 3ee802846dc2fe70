"""The pygame_gui elements behind the controls: themed, scaled, and kept for as long as a screen draws them."""

from collections.abc import Hashable
from typing import Any

from pygame import BLEND_RGBA_MIN, SRCALPHA, Color, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.elements import UIButton, UITextEntryLine

from mahjong_desktop.ui.art.vector import mix, paint
from mahjong_desktop.ui.kit import fonts, shapes
from mahjong_desktop.ui.kit.palette import BUTTON_STYLES, GOLD, INK, NIGHT, RULE, WHITE, Colour


def _hex(colour: Colour) -> str:
    return paint(colour[:3])


class _Button(UIButton):
    """A plain rectangle with its corners cut off. pygame_gui's own rounded shape takes most of a frame to draw."""

    def __init__(self, place: Rect, manager: UIManager, theme: str, radius: int) -> None:
        self._radius = radius
        self._rounded: list[Surface] = []
        super().__init__(place, "", manager, object_id=theme)
        assert self.drawable_shape
        self.drawable_shape.states_to_redraw_queue.clear()  # each look is drawn when needed, not all next frame

    def on_fresh_drawable_shape_ready(self) -> None:
        assert self.drawable_shape
        picture = self.drawable_shape.get_fresh_surface()
        if picture not in self._rounded:
            self._rounded.append(picture)
            picture.blit(shapes.rounded(picture.size, (*INK, 36), self._radius, max(1, self._radius // 8)))
            picture.blit(shapes.rounded(picture.size, WHITE, self._radius), special_flags=BLEND_RGBA_MIN)
        self._set_image(picture)


def _button_theme(style: str) -> dict[str, Any]:
    ground, hovered, _ = BUTTON_STYLES[style]
    pressed = mix(ground[:3], NIGHT, 0.25)
    return {
        "colours": {"normal_bg": _hex(ground), "hovered_bg": _hex(hovered), "active_bg": _hex(pressed)},
        "misc": {"shape": "rectangle", "border_width": "0", "shadow_width": "0"},
    }


def _entry_theme(pixels: int) -> dict[str, Any]:
    colours = {
        "dark_bg": NIGHT,
        "normal_border": RULE,
        "normal_text": INK,
        "selected_text": INK,
        "selected_bg": BUTTON_STYLES["chosen"][0],
        "text_cursor": GOLD,
    }
    return {
        "colours": {name: _hex(colour) for name, colour in colours.items()},
        "font": {"name": fonts.MAIN_FACE, "size": str(pixels), "regular_path": fonts.font_file(fonts.MAIN_FACE)},
        "misc": {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(pixels // 2),
            "border_width": "1",
            "shadow_width": "0",
            "padding": f"{pixels // 2},0",
        },
    }


def _write_any_script(font: Any, pixels: int) -> None:
    """pygame_gui has one face to a field, and raises on text with no width. So its font draws as the game does."""
    main = fonts.font(fonts.MAIN_FACE, pixels, False)
    ascent, height = main.get_ascent(), main.size(" ")[1]

    def measure(text: str) -> Rect:
        return Rect(0, ascent, max(1, fonts.text_width(text, pixels, False)), height) if text else Rect()

    def draw(text: str, colour: Color, surf_size: tuple[int, int], surf_position: tuple[int, int]) -> Surface:
        picture, (x, baseline) = Surface(surf_size, SRCALPHA), surf_position
        picture.blit(fonts.render(text, pixels, (colour.r, colour.g, colour.b), False), (x, baseline - ascent))
        return picture.premul_alpha()

    font.get_rect, font.render_premul_to = measure, draw


class Widgets:
    def __init__(self, size: tuple[int, int]) -> None:
        # One manager for the life of the window: each new one leaks.
        self.manager = UIManager(size, enable_live_theme_updates=False)
        self._themed: set[str] = set()
        self._elements: dict[Hashable, tuple[object, UIElement]] = {}
        self._drawn: set[Hashable] = set()

    def button(self, key: Hashable, place: Rect, style: str, radius: int) -> UIButton:
        """Without a label: pygame_gui would look its text up as a translation key."""
        radius = max(1, min(radius, place.height // 2 - 1, place.width // 2 - 1))
        name = f"#{style}"
        button = self._kept(key, place, name)
        if not isinstance(button, UIButton):
            if name not in self._themed:
                self._add_theme(name, _button_theme(style))
            button = _Button(place, self.manager, name, radius)
            self._elements[key] = ((place.size, name), button)
        return button

    def entry(self, key: Hashable, place: Rect, text: str, pixels: int) -> UITextEntryLine:
        text = fonts.visible(text)
        pixels -= pixels % 2  # each size holds a file open for good
        name = f"#entry_{pixels}"
        entry = self._kept(key, place, name)
        if not isinstance(entry, UITextEntryLine):
            if name not in self._themed:
                self._add_theme(name, _entry_theme(pixels))
            entry = UITextEntryLine(place, self.manager, object_id=name)
            _write_any_script(entry.font, pixels)
            self._elements[key] = ((place.size, name), entry)
        if entry.get_text() != text:
            entry.set_text(text)
            entry.update(0)  # or its picture lacks the text until the next frame
        return entry

    def _add_theme(self, name: str, theme: dict[str, Any]) -> None:
        self.manager.get_theme().load_theme({name: theme})
        self._themed.add(name)

    def _kept(self, key: Hashable, place: Rect, name: str) -> UIElement | None:
        self._drawn.add(key)
        if key in self._elements:
            look, element = self._elements[key]
            if look == (place.size, name):
                if element.rect.topleft != place.topleft:
                    element.set_position(place.topleft)
                return element
            self._remove(key)
        return None

    def _remove(self, key: Hashable) -> None:
        _, element = self._elements.pop(key)
        if element.is_focused:
            element.unfocus()  # or key repeat stays on
        element.kill()

    def sweep(self) -> None:
        """Remove every element that was not asked for since the last sweep."""
        for key in self._elements.keys() - self._drawn:
            self._remove(key)
        self._drawn = set()
