"""Who pays whom: labelled arrows between the four seats, and each payment with its reason."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score import Transfer
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import tr
from mahjong_desktop.learn.payment_notes import rule_of, working
from mahjong_desktop.ui.kit.canvas import Canvas
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    GOLD,
    INK,
    NIGHT,
    RAISED,
    RULE,
    SKY,
    SMALL,
    SOFT,
    TINY,
    Colour,
    colour_of_change,
    number,
    signed,
)
from mahjong_desktop.ui.table.fixtures import OUTWARD, wind_badge

NODE = (124, 60)
ROW, WORKED_ROW = 22, 36
_AMOUNT = 48


def draw_arrows(
    ui: Canvas,
    area: FRect,
    transfers: Sequence[Transfer],
    names: Sequence[str],
    winds: Sequence[int],
    bottom: int,
    changes: Sequence[int],
    totals: Sequence[int] | None = None,
    lit: Transfer | None = None,
) -> None:
    reach = (Vector2(area.size) - NODE) / 2
    nodes = [
        FRect(0, 0, *NODE).move_to(center=area.center + OUTWARD[(seat - bottom) % 4].elementwise() * reach)
        for seat in SEATS
    ]
    between: Counter[tuple[int, int]] = Counter()
    for transfer in transfers:
        if transfer.payer is not None:
            between[transfer.payer, transfer.payee] += transfer.amount
    crossed = len({payer % 2 for payer, payee in between if (payer - payee) % 4 == 2}) == 2
    labels = []
    for (payer, payee), amount in between.items():
        start, end = _leaving(nodes[payer], nodes[payee]), _leaving(nodes[payee], nodes[payer])
        along = (end - start).normalize()
        aside = along.rotate(90) * 14 * ((payee, payer) in between)
        start, end, wing = start + aside, end + aside, along.rotate(90) * 6
        colour: Colour = GOLD if lit is None else SKY if (lit.payer, lit.payee) == (payer, payee) else RULE
        ui.line((start, end - along * 8), colour)
        ui.polygon((end, end - along * 13 + wing, end - along * 13 - wing), colour)
        pill = FRect(0, 0, ui.measure(number(amount), SMALL, True) + 14, 22).move_to(center=start.lerp(end, 0.45))
        if crossed and (payer - payee) % 4 == 2:
            # An amount at the crossing could belong to either arrow.
            back = pill.width / 2 + 5 if (payer - bottom) % 2 else start.distance_to(end) * 0.3
            pill.center = start.lerp(end, 0.5) - along * back
        labels.append((number(amount), pill, colour))
    for label, pill, colour in labels:
        ui.edged_box(pill, NIGHT, colour, 11)
        ui.text(label, *pill.center, SMALL, bold=True, align="centre")
    for seat, node in enumerate(nodes):
        ui.edged_box(node, NIGHT, RULE)
        wind_badge(ui, winds[seat], node.x + 15, node.y + 13, 18)
        ui.text(names[seat], node.x + 29, node.y + 13, SMALL, bold=True, width=node.width - 34)
        rows = [("result.change", signed(changes[seat]), BODY - 1, colour_of_change(changes[seat]))]
        if totals:
            rows.append(("result.score_now", number(totals[seat]), 13, INK))
        for place, (key, figure, size, colour) in enumerate(rows):
            y = node.y + (33 + 17 * place if totals else 41)
            room = node.width - 14 - ui.text(tr(key), node.x + 6, y, 11, SOFT)
            ui.text(figure, node.right - 6, y, size, colour, bold=not place, align="right", width=room)


def _leaving(node: FRect, other: FRect) -> Vector2:
    """Where the line between two seats' centres leaves the first."""
    crossing = node.inflate(12, 12).clipline(node.center, other.center)
    return Vector2(crossing[1] if crossing else node.center)


def draw_transfers(
    ui: Canvas, transfers: Sequence[Transfer], names: Sequence[str], x: float, y: float, width: float
) -> float:
    """Gives the height."""
    name_width = (width - 210) / 2
    for place, transfer in enumerate(transfers):
        middle = y + (place + 0.5) * ROW
        payer = tr("result.pot") if transfer.payer is None else names[transfer.payer]
        ui.text(payer, x, middle, 13, width=name_width)
        ui.text("→", x + name_width + 10, middle, TINY, GOLD, align="centre")
        ui.text(names[transfer.payee], x + name_width + 20, middle, 13, width=name_width)
        ui.text(tr(f"score.transfer.{transfer.reason}"), x + width - 186, middle, TINY, SOFT, width=132)
        ui.text(number(transfer.amount), x + width, middle, 13, INK, bold=True, align="right", width=52)
    return ROW * len(transfers)


def draw_worked(
    ui: Ui, table: Table, names: Sequence[str], x: float, y: float, width: float, open_rule: Callable[[str], object]
) -> tuple[float, Transfer | None]:
    """A finished table's payments, each with its arithmetic. Gives the height, and the one that is hovered."""
    assert table.result is not None
    transfers, hovered = table.result.transfers, None
    scores = {hand.seat: hand.score for hand in table.result.hands if hand.score}
    top = y
    for place, transfer in enumerate(transfers):
        payer = tr("result.pot") if transfer.payer is None else names[transfer.payer]
        reason, amount = str(working(transfer, table, scores)), number(transfer.amount)
        needed = ui.measure(payer + names[transfer.payee], SMALL) + ui.measure(reason, TINY)
        # Yahoo's six payments are in view together only if most take one line.
        one_line = len(transfers) > 3 and needed + 32 + max(_AMOUNT, 14 + ui.measure(amount, BODY, True)) <= width
        row = FRect(x, top, width, (ROW if one_line else WORKED_ROW) - 2)
        top = row.bottom + 2
        if ui.zone(("payment", place), row, partial(open_rule, rule_of(transfer))):
            hovered = transfer
            if not ui.targets.by_keyboard:
                ui.box(row.inflate(8, 2), RAISED, 6)
        room = width - 12 - ui.text(amount, row.right, row.centery, BODY, bold=True, align="right")
        left = x + ui.text(payer, x, row.y + 9, SMALL, width=room / 2 - 12)
        ui.text("→", left + 12, row.y + 9, TINY, GOLD, align="centre")
        ui.text(names[transfer.payee], left + 24, row.y + 9, SMALL, width=room / 2 - 12)
        colour = SKY if transfer is hovered else SOFT
        if one_line:
            ui.text(reason, x + min(room, width - _AMOUNT), row.y + 10, TINY, colour, align="right")
        else:
            ui.text(reason, x, row.y + 26, TINY, colour, width=room)
    return top - y, hovered
