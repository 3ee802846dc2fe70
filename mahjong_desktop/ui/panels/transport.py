"""A replay's controls: the step buttons, the scrubber and the switches."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import WIND_NAMES
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, INK, LOSS, NIGHT, PLATE, RULE, SOFT, TINY

if TYPE_CHECKING:
    from mahjong_desktop.ui.scenes.replay import ReplayScene

BUTTON = 34
_STEPS = (
    ("hand", -1, "first"),
    ("decision", -1, "left_twice"),
    ("move", -1, "left"),
    ("autoplay", 0, "play"),
    ("move", 1, "right"),
    ("decision", 1, "right_twice"),
    ("hand", 1, "last"),
)


def draw_transport(ui: Ui, band: FRect, scene: "ReplayScene", mistakes: Collection[int]) -> None:
    ui.box(band, PLATE, 10)
    x = band.x + 6
    for unit, direction, icon in _STEPS:
        cell = (x, band.centery - BUTTON / 2, BUTTON, BUTTON)
        if direction:
            tip = tr(f"replay.{'forward' if direction > 0 else 'back'}.{unit}")
            ui.button((unit, direction), cell, "", partial(scene.step, unit, direction), size=14, icon=icon, tip=tip)
        else:
            icon = "pause" if scene.playing else icon
            ui.button(unit, cell, "", scene.toggle_autoplay, "primary", size=14, icon=icon, tip=tr(f"replay.{icon}"))
        x += BUTTON + 3
    _draw_scrubber(ui, FRect(x + GAP, band.y, band.right - x - 2 * GAP, band.height), scene, mistakes)


def _draw_scrubber(ui: Ui, area: FRect, scene: "ReplayScene", mistakes: Collection[int]) -> None:
    timeline, track = scene.timeline, FRect(area.x + 7, area.y + 17, area.width - 14, 6)
    each = track.width / max(1, timeline.last)
    here, labelled = track.x + scene.position * each, area.x - GAP
    ui.box(track, RULE, 3)
    ui.box((*track.topleft, here - track.x, track.height), GOLD, 3)
    current = timeline.stops[scene.position].hand
    for hand, (start, log) in enumerate(zip(timeline.hand_starts, timeline.record.hands, strict=True)):
        x = track.x + start * each
        if hand:
            ui.box((x - 1, track.y - 1, 2, track.height + 2), NIGHT, 0)
        label = tr(f"table.wind_letter.{WIND_NAMES[log.setup.round_wind]}") + str(log.setup.opener + 1)
        width = ui.measure(label, TINY, True)
        middle = x + len(timeline.hand_positions(hand)) * each / 2
        if labelled + 3 <= middle - width / 2 and middle + width / 2 <= area.right + GAP:
            colour = INK if hand == current else SOFT
            ui.text(label, middle, area.bottom - 11, TINY, colour, bold=hand == current, align="centre")
            labelled = middle + width / 2

    def drag(point: tuple[int, int]) -> None:
        scene.seek(round((point[0] / ui.scale - track.x) / each))

    ui.zone("scrubber", area, drag=drag, focusable=False)
    for position in mistakes:
        x = track.x + position * each
        ui.polygon(((x - 4.5, track.y - 12), (x + 4.5, track.y - 12), (x, track.y - 3)), LOSS)
        ui.zone(("mark", position), (x - 5, area.y, 10, 15), partial(scene.seek, position), focusable=False)
    ui.dot(here, track.centery, 7, INK)


def draw_switches(ui: Ui, area: FRect, scene: "ReplayScene") -> None:
    """Whose view it is, whether the others' hands are open, and the way into a practice game."""
    winds, width = scene.board.view.setup.winds, (area.width + 3) / 4
    for place, seat in enumerate(sorted(SEATS, key=winds.__getitem__)):
        ui.button(
            ("seat", seat),
            (area.x + place * width, area.y, width - 3, 30),
            tr(f"table.wind_letter.{WIND_NAMES[winds[seat]]}"),
            partial(scene.view_from, seat),
            "chosen" if seat == scene.seat else "quiet",
            size=14,
            tip=tr("replay.view_from", name=display_name(scene.record.players, seat)[:24]),
        )
    cell = FRect(area.x, area.y + 34, area.width, 30)
    ui.toggle("open_hands", cell, tr("replay.open_hands"), scene.open_hands, scene.toggle_hands, 13, "quiet")
    ui.button("practise", (area.x, area.y + 72, area.width, 36), tr("replay.practise"), scene.practise, "call", size=14)
