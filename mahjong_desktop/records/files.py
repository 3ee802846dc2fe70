"""Records in and out of files. Every failure is a Refusal."""

import json
import os
from pathlib import Path
from secrets import token_hex

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.records.documents import LARGEST, documents, text_of
from mahjong_desktop.records.native import Record

FORMATS = ("native", "tenhou", "mjai")


def read_text(text: str) -> list[Record]:
    """The games in a pasted log or link; at least one."""
    return [Record.from_bytes(json.dumps(document)) for document in documents(text)]


def read_file(path: Path | str) -> list[Record]:
    """The games in a file, whatever its name; at least one."""
    return read_text(file_text(path))


def file_text(path: Path | str) -> str:
    try:
        with Path(path).open("rb") as file:
            return text_of(file.read(LARGEST + 1))
    except OSError as error:
        raise Refusal("records.cannot_read", cause=error.strerror) from None


def export(record: Record, format: str) -> bytes:
    """`format` is one of FORMATS. Several exports may be joined into one file."""
    return record.to_bytes() + b"\n"


def write_file(path: Path | str, data: bytes, *, overwrite: bool = False) -> None:
    """Writes all of `data` or nothing."""
    try:
        if not overwrite and os.path.lexists(path):
            raise Refusal("records.exists", path=path)
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise Refusal("records.not_a_file", path=path)
        draft = target.with_name(f".{token_hex(8)}.part")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if not overwrite:
                target.touch(exist_ok=False)  # claims the name, or fails if another program just has
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("records.cannot_write", path=path, cause=error.strerror) from None
