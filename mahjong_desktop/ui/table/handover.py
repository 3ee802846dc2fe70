"""What the tray shows with hidden hands while no hand is revealed: the pause for claims, and the hand-over."""

from functools import partial

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.play.hidden import HiddenSession
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BUTTON_STYLES, GAP, GOLD, RULE, SMALL, TITLE
from mahjong_desktop.ui.table.geometry import Geometry


def draw_handover(ui: Ui, geometry: Geometry, session: HiddenSession) -> None:
    tray, window, seat = geometry.hand, session.window, session.handing_to
    if seat is not None:
        has_called = window is not None and not session.opens_turn(seat)
        name = display_name(session.players, seat)
        button = tray.inflate(min(0, 620 - tray.width), -4)
        ui.button(("reveal", seat), button, "", session.reveal, "primary", radius=12)
        ink, width = BUTTON_STYLES["primary"][2], button.width - 4 * GAP
        title = tr("table.handover.call" if has_called else "table.handover.turn", name=name)
        ui.text(title, button.centerx, button.centery - 13, TITLE, ink, bold=True, align="centre", width=width)
        ui.text(tr("table.handover.how"), button.centerx, button.centery + 20, SMALL, ink, align="centre", width=width)
    elif window is not None:
        width = min(220, tray.width / len(session.people))
        left = tray.centerx - width * len(session.people) / 2
        for place, person in enumerate(session.people):
            button = FRect(left + place * width + GAP / 2, tray.y + 2, width - GAP, tray.height - 22)
            call = partial(session.call, person) if session.may_call(person) else None
            ui.button(("call", person), button, "", call, "call")
            ink, room = BUTTON_STYLES["call" if call else "disabled"][2], button.width - 2 * GAP
            x, y = button.center
            ui.text(display_name(session.players, person), x, y - 11, 18, ink, bold=True, align="centre", width=room)
            ui.text(tr("table.handover.call_key", key=person + 1), x, y + 13, SMALL, ink, align="centre", width=room)
        bar = FRect(left + GAP / 2, tray.bottom - 10, width * len(session.people) - GAP, 6)
        ui.box(bar, RULE, 3)
        ui.box((*bar.topleft, bar.width * max(0, min(1, window.seconds_left / session.pause)), 6), GOLD, 3)
