"""Finds what is clipped, overlapping or missing a glyph in the frame on screen."""

from itertools import combinations

from mahjong_desktop.ui.kit import fonts

# Tiles in a column hide each other's bodies on purpose.
TILE_BODY = 0.22


def faults(driver, may_be_cut=()):
    """`may_be_cut` are texts, such as very long names, that may end in an ellipsis."""
    window = driver.app.ui.surface.get_rect()
    found, seen = [], []
    for mark in driver.marks():
        if not mark.what or not mark.area.width:
            continue
        if mark.kind == "text":
            if mark.cut_short and not any(text[:2] in mark.what for text in may_be_cut):
                found.append(f"cut short: {mark.what}")
            for face, piece in fonts.runs(mark.what):
                found += [f"no glyph: {each!r}" for each in piece if not fonts.has_glyph(face, each)]
        # A scrolled area may hide things above and below, but not at the sides.
        bounds = window if mark.clip == window else mark.clip.inflate(0, 10**6)
        if not bounds.inflate(2, 2).contains(mark.area):
            found.append(f"clipped: {mark.kind} {mark.what}")
        area = mark.area.copy()
        if mark.kind == "tile":
            area.height -= round(min(area.size) * TILE_BODY)
        if area := area.inflate(-2, -2).clip(mark.clip):
            seen.append(mark._replace(area=area))
    for first, second in combinations(seen, 2):
        # A button is drawn first, and then what it holds.
        holds = first.kind == "button" != second.kind and first.area.inflate(4, 4).contains(second.area)
        if first.area.colliderect(second.area) and not holds:
            found.append(f"overlap: {first.kind} {first.what} and {second.kind} {second.what}")
    return found
