"""Breaking text into lines, in English and Japanese, with tiles pictured in it.

A pictured tile travels inside a string as one private-use character.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import TILES, Tile, parse_tiles
from mahjong_desktop.ui.kit.fonts import text_width

_FIRST_PICTURE = 0xF0000
_PICTURE = re.compile(f"([{chr(_FIRST_PICTURE)}-{chr(_FIRST_PICTURE + len(TILES) - 1)}])")
_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_UNBREAKABLE = re.compile(r"[「（『]*(?:[0-9A-Za-z,.]+|.)[、。，．）」』！？：ーっゃゅょッャュョァィゥェォ・]* *")
TILE_WIDTH = 1.08  # of a pictured tile, as a share of the type size


def pictures(tiles: Iterable[Tile]) -> str:
    return "".join(chr(_FIRST_PICTURE + tile) for tile in tiles)


def with_tiles(text: str) -> str:
    """Picture each `[123m]` in one of the game's own texts."""
    return re.sub(r"\[([0-9][0-9mpszf ]*[mpszf])\]", lambda found: pictures(parse_tiles(found[1])), text)


def pictured(message: Message) -> str:
    """The message with each value that is a tile, or a tuple of tiles, as pictures."""

    def shown(value: object) -> object:
        if isinstance(value, Message):
            return pictured(value)
        if isinstance(value, Tile):
            return pictures((value,))
        return pictures(value) if isinstance(value, tuple) else value

    return tr(message.key, **{name: shown(value) for name, value in message.values.items()})


def pieces(line: str) -> list[str | Tile]:
    parts = enumerate(_PICTURE.split(line))
    return [TILES[ord(part) - _FIRST_PICTURE] if place % 2 else part for place, part in parts if part]


def line_width(line: str, pixels: int, bold: bool) -> int:
    tile = round(pixels * TILE_WIDTH) + 1
    return sum(tile if isinstance(piece, Tile) else text_width(piece, pixels, bold) for piece in pieces(line))


@cache
def _japanese_parser() -> Any:
    import budoux  # slow to load, and English never needs it

    return budoux.load_default_japanese_parser()


@lru_cache(maxsize=1024)
def _phrases(text: str) -> list[str]:
    """The stretches between the places where a line reads best broken."""
    phrases = _japanese_parser().parse(text) if _JAPANESE.search(text) else [text]
    words: list[str] = []
    for word in (word for phrase in phrases for word in re.findall(r"[^ ]+ *| +", phrase)):
        if words and (word[0] in "、。）」』！？： " or words[-1][-1] in "（「『"):
            words[-1] += word
        else:
            words.append(word)
    return words


def _fitting(words: list[str], fits: Callable[[str], bool]) -> Iterable[str]:
    """The words, with any that is wider than a line in smaller parts."""
    for word in words:
        if fits(word):
            yield word
        else:
            for part in _UNBREAKABLE.findall(word):
                yield from (part,) if fits(part) else part


@lru_cache(maxsize=1024)
def wrap(text: str, width: int, pixels: int, bold: bool) -> list[str]:
    """`width` and `pixels` are in pixels."""

    def fits(line: str) -> bool:
        return line_width(line.rstrip(), pixels, bold) <= width

    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in [paragraph] if fits(paragraph) else _fitting(_phrases(paragraph), fits):
            if line and not fits(line + word):
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return lines
