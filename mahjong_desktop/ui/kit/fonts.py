"""The Noto fonts, most of which ship with pygame_gui, and which of them can draw a given text."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from pygame import DIRECTION_RTL, SRCALPHA, Font, Surface

from mahjong_desktop.core.assets import asset
from mahjong_desktop.ui.art.cache import SurfaceCache
from mahjong_desktop.ui.kit.palette import Colour

# Those in assets/fonts, each with the script that it is shaped as.
_OWN = {
    f"NotoSans{name}": script
    for name, script in {
        "Armenian": "Armn", "Bengali": "Beng", "Devanagari": "Deva", "Ethiopic": "Ethi", "Gujarati": "Gujr",
        "Gurmukhi": "Guru", "Kannada": "Knda", "Khmer": "Khmr", "Lao": "Laoo", "Malayalam": "Mlym", "Myanmar": "Mymr",
        "Oriya": "Orya", "Sinhala": "Sinh", "Tamil": "Taml", "Telugu": "Telu", "Thai": "Thai",
    }.items()
}  # fmt: skip
RIGHT_TO_LEFT = {"NotoSansArabic": "Arab", "NotoSansHebrew": "Hebr"}
MAIN_FACE = "NotoSansJP"
# In order of preference. Only a player's name ever needs one after the first.
FACES = (MAIN_FACE, *_OWN, "NotoSans", "NotoSansSC", "NotoSansKR", *RIGHT_TO_LEFT, "NotoSansGeorgian")
_JOINERS = "\u200c\u200d"
_UNASSIGNED = "\U0010fffd"
_rendered = SurfaceCache(3_000_000)


def font_file(face: str, bold: bool = False) -> str:
    if face in _OWN:
        return str(asset(f"fonts/{face}-Regular.ttf"))
    kind = "otf" if face in (MAIN_FACE, "NotoSansSC") else "ttf"
    return str(files("pygame_gui.data") / f"{face}-{'Bold' if bold else 'Regular'}.{kind}")


@lru_cache(maxsize=40)  # each holds a file open
def font(face: str, pixels: int, bold: bool) -> Font:
    loaded = Font(font_file(face, bold), pixels)
    if script := _OWN.get(face) or RIGHT_TO_LEFT.get(face):
        loaded.set_script(script)
    if face in RIGHT_TO_LEFT:
        loaded.set_direction(DIRECTION_RTL)
    return loaded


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
    # A right-to-left face has Latin letters and digits too, but would draw them backwards.
    forwards = any(unicodedata.bidirectional(character) in ("L", "EN") for character in text)
    for face in FACES:
        if not (forwards and face in RIGHT_TO_LEFT) and all(has_glyph(face, character) for character in text):
            return ((face, text),)
    pieces: list[tuple[str, str]] = []
    for character in text:
        face = next((face for face in FACES if has_glyph(face, character)), MAIN_FACE)
        if face in RIGHT_TO_LEFT and pieces[1:] and pieces[-2][0] == face and pieces[-1][1].isspace():
            pieces[-2:] = [(face, pieces[-2][1] + pieces[-1][1])]  # so that its words run from the right too
        if pieces and pieces[-1][0] == face:
            pieces[-1] = (face, pieces[-1][1] + character)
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
    """Without the control and layout characters that come along with pasted text."""
    whole = unicodedata.normalize("NFC", one_line(text))
    return "".join(each for each in whole if unicodedata.category(each) != "Cf" or each in _JOINERS)


@lru_cache(maxsize=16384)
def text_width(text: str, pixels: int, bold: bool) -> int:
    return sum(font(face, pixels, bold).size(piece)[0] for face, piece in runs(one_line(text)))


def render(text: str, pixels: int, colour: Colour, bold: bool) -> Surface:
    def draw() -> Surface:
        main = font(MAIN_FACE, pixels, bold)
        pieces = [(font(face, pixels, bold), piece) for face, piece in runs(one_line(text))]
        if len(pieces) == 1 and pieces[0][0] is main and main.size(pieces[0][1])[0]:
            return main.render(pieces[0][1], True, colour)
        line = Surface((text_width(text, pixels, bold), main.get_height()), SRCALPHA)
        x = 0
        for each, piece in pieces:
            if width := each.size(piece)[0]:
                line.blit(each.render(piece, True, colour), (x, main.get_ascent() - each.get_ascent()))
                x += width
        return line

    return _rendered.get((text, pixels, colour, bold), draw)
