"""The parts of the table that are not tiles in play: centre panel, name plates, indicators and counters."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from mahjong_desktop.core.events import Setup
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import EAST, WIND_NAMES
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.records.native import Participant
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.art.tiles import counter_stick, riichi_stick
from mahjong_desktop.ui.kit.canvas import Canvas
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    GOLD,
    INK,
    LARGE,
    LOSS,
    NIGHT,
    PANEL,
    PLATE,
    RED,
    RULE,
    SMALL,
    SOFT,
    TINY,
    WHITE,
    number,
)
from mahjong_desktop.ui.table.geometry import Geometry
from mahjong_desktop.ui.table.layout import Seating

OUTWARD = (Vector2(0, 1), Vector2(1, 0), Vector2(0, -1), Vector2(-1, 0))  # by side
FEW_TILES = 8
MOST_INDICATORS = 5


def hand_title(rules: Rules, setup: Setup) -> str:
    """Such as `East 2`."""
    return tr(f"table.hand.{rules.name}", wind=wind_name(setup.round_wind), number=setup.opener + 1)


def wind_badge(ui: Canvas, wind: int, x: float, y: float, size: float = 22) -> None:
    ui.box((x - size / 2, y - size / 2, size, size), RED if wind == EAST else RULE, size / 4)
    ui.text(tr(f"table.wind_letter.{WIND_NAMES[wind]}"), x, y, size * 0.64, WHITE, bold=True, align="centre")


def draw_centre(ui: Canvas, geometry: Geometry, rules: Rules, view: Table, bottom: int, acting: int | None) -> None:
    panel = geometry.centre
    unit, middle = panel.width / 186, Vector2(panel.center)
    ui.box(panel.inflate(4, 4), (0, 0, 0, 70), 14)
    ui.box(panel, NIGHT, 12)
    ui.mark("button", "centre", ui.pixel_rect(panel))
    ui.box(FRect(0, 0, 62 * unit, 70 * unit).move_to(center=middle), PANEL)
    title = hand_title(rules, view.setup)
    ui.text(title, middle.x, middle.y - 20 * unit, BODY * unit, GOLD, bold=True, align="centre", width=60 * unit)
    colour = LOSS if view.live <= FEW_TILES else INK
    ui.text(str(view.live), middle.x, middle.y + 3 * unit, LARGE * unit, colour, bold=True, align="centre")
    ui.text(tr("table.tiles_left"), middle.x, middle.y + 22 * unit, TINY * unit, SOFT, align="centre", width=60 * unit)
    for seat, player in enumerate(view.players):
        side = (seat - bottom) % 4
        on_turn = seat == acting
        edge = middle + OUTWARD[side] * (panel.width / 2 - 7 * unit)
        if on_turn:
            bar = (3 * unit, 140 * unit) if side % 2 else (140 * unit, 3 * unit)
            ui.box(FRect(0, 0, *bar).move_to(center=edge + OUTWARD[side] * 5.5 * unit), GOLD, 2)
        if player.stick_paid:
            stick = riichi_stick(ui.px(76 * unit), bool(side % 2))
            place = edge - OUTWARD[side] * 0.5 * unit
            ui.surface.blit(stick, stick.get_rect(center=(ui.px(place.x), ui.px(place.y))))
        score, colour = number(player.score), GOLD if on_turn else INK
        if side % 2:
            x = middle.x + OUTWARD[side].x * 58.5 * unit
            wind_badge(ui, view.setup.winds[seat], x, middle.y - 12 * unit, 22 * unit)
            ui.text(score, x, middle.y + 13 * unit, SMALL * unit, colour, bold=True, align="centre", width=46 * unit)
        else:
            y = middle.y + OUTWARD[side].y * 57 * unit
            x = middle.x - (28 * unit + ui.measure(score, BODY * unit, True)) / 2
            wind_badge(ui, view.setup.winds[seat], x + 11 * unit, y, 22 * unit)
            ui.text(score, x + 28 * unit, y, BODY * unit, colour, bold=True)


def draw_plates(
    ui: Canvas,
    geometry: Geometry,
    rules: Rules,
    view: Table,
    players: Sequence[Participant],
    seating: Seating,
    acting: int | None,
) -> None:
    for seat, player in enumerate(players):
        side = (seat - seating.bottom) % 4
        plate, on_turn = geometry.plates[side], seat == acting
        # A pointer ties each plate to its hand.
        toward = OUTWARD[side] if side % 2 or not (side or seating.tray) else Vector2(OUTWARD[side].y, 0)
        base = Vector2(plate.center) + toward.elementwise() * Vector2(plate.size) / 2
        wing = toward.rotate(90) * 6
        ui.polygon((base + wing, base + toward * 6, base - wing), GOLD if on_turn else RULE)
        ui.edged_box(plate, NIGHT, GOLD if on_turn else RULE)
        ui.mark("button", "plate", ui.pixel_rect(plate))
        wind = view.setup.winds[seat]
        if not side and view.players[seat].bonus:
            # The others' bonus tiles lie under their plates, and these lie far from theirs.
            x, y = geometry.bonus_corners[0]
            rows = 1 + (len(view.players[seat].bonus) > 4)
            ui.box((x - 6, y - 24, 4 * geometry.bonus_width + 12, 34 + rows * 34), PLATE)
            wind_badge(ui, wind, x + 8, y - 12, 16)
            ui.text(display_name(players, seat), x + 21, y - 12, TINY, bold=True, width=4 * geometry.bonus_width - 21)
        facts = [wind_name(wind) + (" ×2" if rules.east_pays_double and wind == EAST else "")]
        if seat == view.setup.opener:
            facts.append(tr(f"table.opener.{rules.name}"))
        if player.bot:
            facts.append(tr(f"rules.level.{player.bot}"))
        ui.text(display_name(players, seat), plate.x + 8, plate.y + 14, 15, bold=True, width=plate.width - 16)
        line = " · ".join(facts)
        if ui.measure(line, TINY) > plate.width - 14:
            line = " · ".join(facts[:2])
        ui.text(line, plate.x + 8, plate.y + 32, TINY, SOFT, width=plate.width - 14)


def draw_indicators(ui: Ui, geometry: Geometry, view: Table) -> None:
    if not view.indicators:
        return
    area = geometry.counters
    ui.box((*area.topleft, area.width, 88), PLATE)
    ui.text(tr("table.indicators"), area.x + 8, area.y + 13, TINY, SOFT, width=area.width - 16)
    unflipped = (None,) * (MOST_INDICATORS - len(view.indicators))
    ui.tiles((*view.indicators, *unflipped), area.x + 7, area.y + 24, 23)
    ui.tip((*area.topleft, area.width, 62), tr("table.tip.indicators"))
    y = area.y + 73
    sticks = ((counter_stick(ui.px(30)), view.setup.counters), (riichi_stick(ui.px(30), False), view.sticks))
    for place, (stick, amount) in enumerate(sticks):
        x = area.x + 7 + 61 * place
        ui.picture(stick, x, y - stick.height / ui.scale / 2)
        ui.text(f"×{amount}", x + 31, y, 13, width=29)
        ui.tip((x, y - 11, 60, 26), tr("table.tip.sticks" if place else "table.tip.counters"))
