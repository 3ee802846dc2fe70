"""Line charts: scores through a match, and placings from match to match."""

from collections.abc import Sequence
from math import ceil, floor

from pygame import FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.text import tr
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, LOSS, RAISED, RULE, SKY, SOFT, TINY, Colour, number

SEAT_COLOURS: tuple[Colour, ...] = (GOLD, SKY, (120, 220, 160), (226, 150, 232))
RANK_COLOURS: tuple[Colour, ...] = (GOLD, (196, 210, 214), (208, 148, 98), LOSS)
_MOST_LABELS = 10


def _step(span: float, most: int) -> int:
    """The least round number that cuts the span into no more than so many parts."""
    return next(step for power in range(20) for unit in (1, 2, 5) if (step := unit * int(10**power)) * most >= span)


def _grid(ui: Ui, area: FRect, labels: Sequence[str]) -> FRect:
    """Rules from top to bottom, with their labels. Gives the area that they span."""
    gutter = max(ui.measure(label, TINY) for label in labels) + GAP
    plot = FRect(area.x + gutter, area.y + GAP, area.width - gutter - GAP, area.height - 4 * GAP)
    for place, label in enumerate(labels):
        y = plot.y + plot.height * place / (len(labels) - 1)
        ui.rule(plot.x, y, plot.width, RULE)
        ui.text(label, plot.x - GAP, y, TINY, SOFT, align="right")
    return plot


def draw_scores(ui: Ui, area: FRect, scores: Sequence[Sequence[int]], in_front: int) -> None:
    """`scores` has the four totals at the start and after each hand."""
    least, most = min(map(min, scores)), max(map(max, scores))
    step = _step(max(most - least, most / 5, 10), 4)
    low, high = floor(least / step) - (least == most), ceil(most / step) + (least == most)
    plot = _grid(ui, area, [number(line * step) for line in range(high, low - 1, -1)])
    hands = max(1, len(scores) - 1)
    across = [plot.x + plot.width * hand / hands for hand in range(len(scores))]
    every = _step(hands, _MOST_LABELS)
    for hand in range(every, len(scores), every):
        ui.text(str(hand), across[hand], plot.bottom + 15, TINY, SOFT, align="centre")
    for seat in sorted(SEATS, key=lambda seat: seat == in_front):
        heights = (plot.bottom - plot.height * (totals[seat] / step - low) / (high - low) for totals in scores)
        points = list(zip(across, heights, strict=True))
        ui.line(points, SEAT_COLOURS[seat], 3 if seat == in_front else 2)
        for x, y in points if hands <= 2 * _MOST_LABELS else points[-1:]:
            ui.dot(x, y, 3.5 if seat == in_front else 2.5, SEAT_COLOURS[seat])


def draw_placings(ui: Ui, area: FRect, ranks: Sequence[int], chosen: int, first: str, last: str) -> FRect:
    """`first` and `last` label the two ends. Gives the area that the matches share equally."""
    plot = _grid(ui, area, [tr(f"result.rank.{rank}") for rank in range(1, 5)])
    share = plot.width / len(ranks)
    points = [(plot.x + share * (at + 0.5), plot.y + plot.height * (rank - 1) / 3) for at, rank in enumerate(ranks)]
    ui.box((points[chosen][0] - 1, plot.y, 2, plot.height), RULE, 0)
    ui.line(points, SOFT, 1.5)
    ui.dot(*points[chosen], 9, SKY)
    ui.dot(*points[chosen], 7, RAISED)
    for point, rank in zip(points, ranks, strict=True):
        ui.dot(*point, 4.5, RANK_COLOURS[rank - 1])
    ui.text(first, plot.x, plot.bottom + 18, TINY, SOFT)
    ui.text(last if last != first else "", plot.right, plot.bottom + 18, TINY, SOFT, align="right")
    return plot
