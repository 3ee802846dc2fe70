"""Reading and writing the files and streams that a user names. Every failure is a Refusal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.records.documents import LARGEST, is_link, text_of

STANDARD_STREAM = "-"


def file_text(path: Path | str) -> str:
    try:
        with Path(path).open("rb") as file:
            return text_of(file.read(LARGEST + 1))
    except OSError as error:
        raise Refusal("records.cannot_read", cause=error.strerror) from None


def argument_text(argument: str) -> str:
    """What a command's argument stands for: a file, standard input, or a link given in place of a file."""
    if argument == STANDARD_STREAM:
        return text_of(sys.stdin.buffer.read(LARGEST + 1))
    return argument if is_link(argument) else file_text(argument)


def printable(argument: str) -> str:
    """The argument as a message can show it: a link is cut short, and bytes that are not text are escaped."""
    shown = f"{argument[:40]}…" if is_link(argument) and len(argument) > 40 else argument
    return "".join(letter if letter.isprintable() or letter == "\u3000" else ascii(letter)[1:-1] for letter in shown)


@contextmanager
def about(argument: str) -> Iterator[None]:
    """Says which file a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal("records.in_file", path=printable(argument), reason=refusal.message) from None


def write_file(path: Path | str, data: bytes, *, overwrite: bool = False) -> None:
    """Writes all of `data` or nothing."""
    try:
        if not overwrite and os.path.lexists(path):
            raise Refusal("records.exists", path=path)
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise Refusal("records.not_a_file", path=path)
        draft = target.with_name(f".{token_hex(8)}.part")
        litter = [draft]
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if not overwrite:
                target.touch(exist_ok=False)  # claims the name, or fails if another program just has
                litter.append(target)
            draft.replace(target)
            litter.clear()
        finally:
            for leftover in litter:
                leftover.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("records.cannot_write", path=path, cause=error.strerror) from None
