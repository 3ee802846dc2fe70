"""JSON for any of the game's structs, with tiles as notation."""

from typing import Any, TypeVar

import msgspec

from mahjong_desktop.core.tiles import Tile

T = TypeVar("T")


def _read_tile(kind: type[Any], name: object) -> Tile:
    if not isinstance(name, str):
        raise TypeError("Expected a tile such as `5p`")
    return Tile(name)


encode = msgspec.json.Encoder(enc_hook=str).encode


def decode(data: bytes | str, kind: type[T]) -> T:
    """Raises msgspec.DecodeError, or its subclass ValidationError."""
    return msgspec.json.decode(data, type=kind, dec_hook=_read_tile)
