"""Where each input event goes."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.targets import is_paste

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

WHEEL_STEP = 54
_REDRAWING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


def handle(app: "App", event: Event) -> bool:
    """Gives whether the picture may have changed."""
    targets = app.ui.targets
    match event.type:
        case pygame.QUIT | pygame.WINDOWCLOSE:
            app.quit()
        case pygame.MOUSEMOTION:
            targets.move_pointer(_in_pixels(app, event))
        case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
            _press(app, event)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            audible = not app.scene.is_private
            if (clicked := targets.release(event, _in_pixels(app, event))) and clicked.button and audible:
                app.sounds.play("click")
        case pygame.MOUSEWHEEL:
            for scroll in app.ui.scrolls:
                if scroll.area.collidepoint(targets.pointer):
                    scroll.move(-event.y * WHEEL_STEP)
        case pygame.WINDOWLEAVE:
            targets.pointer = (-1, -1)
        case pygame.KEYDOWN:
            if not targets.type_into_entry(event):
                _key(app, event)
        case pygame.TEXTINPUT:
            targets.type_into_entry(event)
        case pygame.DROPFILE:
            app.imports.open_file(Path(event.file))
        case pygame.DROPTEXT:
            app.imports.open_text(event.text)
        case _:
            return event.type in _REDRAWING
    return True


def _in_pixels(app: "App", event: Event) -> tuple[int, int]:
    """On a high-density display the pointer is reported in points."""
    density = app.ui.surface.width / app.window.size[0]
    return round(event.pos[0] * density), round(event.pos[1] * density)


def _press(app: "App", event: Event) -> None:
    targets, scene, point = app.ui.targets, app.scene, _in_pixels(app, event)
    if event.button != pygame.BUTTON_LEFT:
        scene.pointer_pressed(event)
    elif not targets.is_stray(event, point):
        scene.pointer_pressed(event)  # first, or a press would skip the very animation that it starts
        targets.press(event, point)


def _key(app: "App", event: Event) -> None:
    if event.key == pygame.K_F11:
        app.settings.full_screen = not app.settings.full_screen
        app.apply_settings()
    elif event.key == pygame.K_F1:
        routes.show_keys(app)
    elif event.key == pygame.K_ESCAPE:
        app.scene.escape()
    elif is_paste(event):
        app.imports.open_text(pygame.scrap.get_text())
    elif not app.scene.key(event) and not app.ui.targets.key(event) and event.key in _PAGE_KEYS:
        for scroll in app.ui.scrolls[-1:]:
            scroll.move(_PAGE_KEYS[event.key] * 0.8 * scroll.area.height / app.ui.scale)
