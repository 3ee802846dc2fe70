"""The strip above a ready hand: each wait with its copies left and value, and the furiten and no-yaku badges."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.learn import why
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.learn.overlay.preview import Preview, Wait, Way, preview, supposed
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, INK, LOSS, PLATE, RED, SMALL, SOFT, TINY, WHITE, number

_TILE, _SMALL_TILE = 25, 19


def _value(hand: Preview, wait: Wait) -> str:
    """By discard, then self-drawn."""
    claimed, drawn = (wait.outcomes[Way(hand.player.riichi, self_drawn)] for self_drawn in (False, True))
    if not claimed and not drawn:
        return "–" if hand.lacks_yaku else tr("overlay.no_yaku")
    return " / ".join(number(each.score.total) if each else "–" for each in (None if hand.furiten else claimed, drawn))


def has_waits(moment: Moment) -> bool:
    """Whether there is a strip to draw."""
    if moment.view.result or not preview(moment).dealt:
        return False
    hand = supposed(moment).hand
    return bool(hand.waits) and not hand.win


def draw_waits(
    ui: Ui, area: FRect, moment: Moment, open_rule: Callable[[str], object]
) -> tuple[Remark | None, Highlight]:
    """As fully as `area` allows. Gives the reason behind a hovered badge, and what to mark on the table."""
    if not has_waits(moment):
        return None, Highlight()
    hand, _, discard = supposed(moment)
    badges = [(tr("overlay.furiten"), hand.furiten), (tr("overlay.no_yaku"), why.no_yaku(hand))]
    asked, lit, right = None, hand.furiten.points_at if hand.furiten else Highlight(), area.right
    for label, remark in reversed(badges):
        width = ui.measure(label, SMALL, True) + 20
        if remark and remark.rule and right - width >= area.x:
            badge = FRect(right - width, area.centery - 14, width, 28)
            if ui.zone(("badge", remark.rule), badge, partial(open_rule, remark.rule), focusable=False):
                asked = remark
            ui.box(badge, RED, 14)
            ui.text(label, *badge.center, SMALL, WHITE, bold=True, align="centre")
            right = badge.x - 6

    room = right - area.x - GAP
    lead = _SMALL_TILE + 34 if discard else 0
    texts = [(tr("overlay.left", count=wait.left), _value(hand, wait)) for wait in hand.waits]
    widths = [_TILE + 18 + max(ui.measure(left, TINY), ui.measure(value, SMALL, True)) for left, value in texts]
    brief = lead + sum(widths) > room
    if brief:
        lead *= lead + len(widths) * (_SMALL_TILE + 5) <= room
        widths = [min(_SMALL_TILE + 5, (room - lead) / len(widths))] * len(widths)
        if widths[0] < 14:
            return asked, lit
    strip = FRect(right - lead - sum(widths) - GAP, area.y, lead + sum(widths) + GAP, area.height)
    ui.box(strip, PLATE, 10)
    x = strip.x + (6 if brief else 10)
    if discard and lead:
        ui.tile(discard.tile, x, strip.centery - _SMALL_TILE * TILE_HEIGHT / 2, ui.snap(_SMALL_TILE), shade=1)
        ui.text("→", x + _SMALL_TILE + 16, strip.centery, SMALL, SOFT, align="centre")
    x += lead
    for wait, (left, value), width in zip(hand.waits, texts, widths, strict=True):
        shade, colour = (0, INK) if wait.left else (2, LOSS)
        if brief:
            tile = ui.snap(min(_SMALL_TILE, width - 2))
            ui.tile(wait.tile, x, strip.y + 3, tile, shade=shade)
            ui.text(str(wait.left), x + tile / 2, strip.bottom - 8, TINY, colour, bold=True, align="centre")
        else:
            ui.tile(wait.tile, x, strip.centery - _TILE * TILE_HEIGHT / 2, ui.snap(_TILE), shade=shade)
            ui.text(left, x + _TILE + 6, strip.y + 13, TINY, colour)
            ui.text(value, x + _TILE + 6, strip.y + 32, SMALL, GOLD if value[-1].isdigit() else LOSS, bold=True)
        if ui.zone(("waiting on", wait.tile), (x, strip.y, width, strip.height), focusable=False):
            lit |= Highlight(kinds=1 << wait.tile.kind)
        x += width
    return asked, lit
