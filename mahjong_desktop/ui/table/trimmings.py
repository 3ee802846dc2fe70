"""The small controls around a table in play: the clock, each person's switches and the tool buttons."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.play.session import Session
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, DARK_INK, GAP, GOLD, INK, LOSS, PLATE, SMALL, SOFT, TITLE

if TYPE_CHECKING:
    from mahjong_desktop.ui.scenes.play import PlayScene

CLOCK_WIDTH = 76
NAME_WIDTH = 130
_SWITCHES = ("auto_sort", "auto_win", "no_calls", "auto_discard")


def draw_clock(ui: Ui, band: FRect, session: Session) -> FRect:
    """With the name of whoever holds the tray, at the ends of the button band. Gives what is left of it."""
    room, prompt = band.copy(), session.prompt
    if len(session.people) > 1 and session.focus is not None:
        tab = FRect(band.x, band.bottom - 32, NAME_WIDTH, 30)
        ui.box(tab, GOLD if prompt else PLATE)
        name = display_name(session.players, session.focus)
        ui.text(name, *tab.center, BODY, DARK_INK if prompt else INK, bold=True, align="centre", width=tab.width - GAP)
        room.update(tab.right + GAP, band.y, band.right - tab.right - GAP, band.height)
    if session.clock:
        room.width -= CLOCK_WIDTH + GAP
        if prompt:
            face = FRect(band.right - CLOCK_WIDTH, band.y, CLOCK_WIDTH, band.height)
            decision, bank = ceil(session.clock.decision), ceil(session.clock.banks[prompt.seat])
            ui.box(face, PLATE)
            if decision:
                ui.text(str(decision), face.x + 22, face.centery, TITLE, bold=True, align="centre")
                ui.text(f"+{bank}", face.x + 36, face.centery + 3, BODY, SOFT)
            else:
                ui.text(str(bank), *face.center, TITLE, LOSS if bank <= 5 else GOLD, bold=True, align="centre")
    return room


def draw_toggles(ui: Ui, scene: "PlayScene") -> None:
    seat, area = scene.session.focus, scene.board.geometry.toggles
    if seat is None or seat not in scene.session.people:
        return
    if len(scene.session.people) > 1:
        owner = display_name(scene.session.players, seat)
        ui.box((area.x - 4, area.y - 22, area.width + 8, area.height + 24), PLATE)
        ui.text(owner, area.centerx, area.y - 10, 13, GOLD, bold=True, align="centre", width=area.width)
    for place, name in enumerate(_SWITCHES):
        on = getattr(scene.habits(seat) if name == "auto_sort" else scene.session.automation[seat], name)
        cell = (area.x, area.y + place * 30, area.width, 27)
        ui.toggle(name, cell, tr(f"table.switch.{name}"), on, partial(_switch, scene, seat, name, not on), 13, "quiet")


def _switch(scene: "PlayScene", seat: int, name: str, on: bool) -> None:
    if name == "auto_sort":
        scene.habits(seat).auto_sort = on
        scene.sort_changed()
        return
    setattr(scene.session.automation[seat], name, on)
    if name == "auto_win":
        setattr(scene.habits(seat), "auto_win_hidden" if scene.session.hidden else name, on)


def draw_tools(ui: Ui, scene: "PlayScene") -> None:
    geometry, session = scene.board.geometry, scene.session
    ui.button("menu", geometry.tools, "", scene.escape, "quiet", icon="menu", tip=tr("table.tool.menu"))
    tools = [("panel", scene.side.toggle), ("sheet", scene.show_sheet)]
    if session.people and not session.hidden:
        tools.append(("undo", scene.rewind))
    for place, (name, click) in enumerate(tools):
        cell = (geometry.more_tools.x + place * 44, geometry.more_tools.y, 40, 34)
        usable = name != "undo" or session.can_rewind
        ui.button(name, cell, "", click if usable else None, "quiet", icon=name, tip=tr(f"table.tool.{name}"))


def instruction(scene: "PlayScene") -> str | None:
    """What to do now, where that is not obvious: picking a riichi tile, and the first discard of a match."""
    session, prompt = scene.session, scene.session.prompt
    if scene.hand.picking_riichi:
        return tr("table.pick_riichi")
    first = not session.match.earlier and prompt and not session.shown.players[prompt.seat].river
    if first and not session.shown.offer and not session.hidden:
        return tr("table.how_to_discard_single" if scene.app.settings.single_click else "table.how_to_discard")
    return None


def draw_instruction(ui: Ui, scene: "PlayScene", free: FRect) -> FRect:
    """At the right of what the buttons leave free, if it fits. Gives what is then left."""
    text = instruction(scene)
    width = ui.measure(text, SMALL) + 3 * GAP if text else 0
    if not text or width > free.width:
        return free
    pill = FRect(free.right - width, free.centery - 15, width, 30)
    ui.box(pill, PLATE, 15)
    ui.text(text, *pill.center, SMALL, GOLD, align="centre")
    return FRect(*free.topleft, free.width - width - GAP, free.height)
