"""The Noto fonts that ship with pygame_gui, and which of them can draw a given text."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from pygame import DIRECTION_RTL, SRCALPHA, Font, Surface

from mahjong_desktop.ui.art.cache import SurfaceCache
from mahjong_desktop.ui.kit.palette import Colour

# In order of preference. Only a player's name ever needs one after the first.
FACES = {
    "NotoSansJP": "otf",
    "NotoSans": "ttf",
    "NotoSansSC": "otf",
    "NotoSansKR": "ttf",
    "NotoSansArabic": "ttf",
    "NotoSansHebrew": "ttf",
    "NotoSansGeorgian": "ttf",
}
MAIN_FACE = next(iter(FACES))
RIGHT_TO_LEFT = {"NotoSansArabic": "Arab", "NotoSansHebrew": "Hebr"}
_UNASSIGNED = "\U0010fffd"
_rendered = SurfaceCache(3_000_000)


def font_file(face: str, bold: bool = False) -> str:
    return str(files("pygame_gui.data") / f"{face}-{'Bold' if bold else 'Regular'}.{FACES[face]}")


@lru_cache(maxsize=40)  # each holds a file open
def _font(face: str, pixels: int, bold: bool) -> Font:
    font = Font(font_file(face, bold), pixels)
    if face in RIGHT_TO_LEFT:
        font.set_script(RIGHT_TO_LEFT[face])
        font.set_direction(DIRECTION_RTL)
    return font


@cache
def _probe(face: str) -> Font:
    return Font(font_file(face), 1000)


@lru_cache(maxsize=8192)
def has_glyph(face: str, character: str) -> bool:
    """A font gives a character that it lacks the measurements of its empty box."""
    return _probe(face).metrics(character) != _probe(face).metrics(_UNASSIGNED)


@lru_cache(maxsize=4096)
def runs(text: str) -> tuple[tuple[str, str], ...]:
    """The text in as few pieces as the faces allow, each with the face that draws it."""
    if text.isascii():
        return ((MAIN_FACE, text),)
    for face in FACES:
        if all(has_glyph(face, character) for character in text):
            return ((face, text),)
    pieces: list[tuple[str, str]] = []
    for character in text:
        face = next((face for face in FACES if has_glyph(face, character)), MAIN_FACE)
        if pieces and (pieces[-1][0] == face or (character == " " and pieces[-1][0] in RIGHT_TO_LEFT)):
            pieces[-1] = (pieces[-1][0], pieces[-1][1] + character)
        else:
            pieces.append((face, character))
    return tuple(pieces)


@lru_cache(maxsize=4096)
def one_line(text: str) -> str:
    """Names from other people's files may hold control characters, which a font cannot draw."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") else each for each in text)


def visible(text: str) -> str:
    """Without what takes no room, on which pygame_gui's text field raises. Accents first join their letters."""
    whole = unicodedata.normalize("NFC", one_line(text))
    letters = (each for each in whole if unicodedata.category(each) not in ("Cf", "Mn", "Me"))
    return "".join(each for each in letters if text_width(each, 16, False))


@lru_cache(maxsize=16384)
def text_width(text: str, pixels: int, bold: bool) -> int:
    return sum(_font(face, pixels, bold).size(piece)[0] for face, piece in runs(one_line(text)))


def render(text: str, pixels: int, colour: Colour, bold: bool) -> Surface:
    def draw() -> Surface:
        main = _font(MAIN_FACE, pixels, bold)
        pieces = [(_font(face, pixels, bold), piece) for face, piece in runs(one_line(text))]
        if len(pieces) == 1 and pieces[0][0] is main and main.size(pieces[0][1])[0]:
            return main.render(pieces[0][1], True, colour)
        line = Surface((text_width(text, pixels, bold), main.get_height()), SRCALPHA)
        x = 0
        for font, piece in pieces:
            if width := font.size(piece)[0]:
                line.blit(font.render(piece, True, colour), (x, main.get_ascent() - font.get_ascent()))
                x += width
        return line

    return _rendered.get((text, pixels, colour, bold), draw)
