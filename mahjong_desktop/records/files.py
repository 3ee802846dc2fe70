"""Records in and out of files. Every failure is a Refusal."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, groupby
from pathlib import Path
from secrets import token_hex

from msgspec.structs import replace

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.records import mjai_log, tenhou_in, tenhou_out
from mahjong_desktop.records.documents import LARGEST, documents, is_link, text_of
from mahjong_desktop.records.imported import Game
from mahjong_desktop.records.native import FORMAT, Record
from mahjong_desktop.records.replay import replay
from mahjong_desktop.rules import RiichiRules

FORMATS = ("native", "tenhou", "mjai")
STANDARD_STREAM = "-"


def read_text(text: str) -> list[Record]:
    """The games in a pasted log or link; at least one."""
    return list(records_in(text))


def records_in(text: str) -> Iterator[Record]:
    """The same, one at a time: a refusal may come after some have been given."""
    return map(_completed, games_in(text))


def read_file(path: Path | str) -> list[Record]:
    """The games in a file, whatever its name; at least one."""
    return read_text(file_text(path))


def games_in(text: str) -> Iterator[Game]:
    """One game at a time, as recorded: nothing has been through the engine yet."""
    values = chain.from_iterable(map(_contents, documents(text)))
    games = chain.from_iterable(_READERS[format](alike) for format, alike in groupby(values, _format_of))
    first = next(games, None)
    if first is None:
        raise Refusal("records.no_hands")
    yield first
    yield from games


def _contents(value: object) -> list[object]:
    """People cut hands out of a tenhou.net/6 document, and exporters and reviewers put a log inside their own."""
    match value:
        case [[int(), int(), int()], *_]:
            return [{"log": [value]}]
        case [[[int(), int(), int()], *_], *_]:
            return [{"log": value}]
        case {"log": dict(document)}:
            return [document]
        case {"mjai_log": list(messages)}:
            return messages
    return [value]


def _format_of(value: object) -> str:
    if isinstance(value, dict):
        if value.get("format") == FORMAT:
            return "native"
        if "log" in value:
            return "tenhou"
        if "type" in value:
            return "mjai"
    raise Refusal("records.unknown_format")


def _native_games(values: Iterator[object]) -> Iterator[Game]:
    return (Game(Record.from_bytes(json.dumps(value))) for value in values)


_READERS = {"native": _native_games, "tenhou": tenhou_in.read_games, "mjai": mjai_log.read_games}


def _completed(game: Game) -> Record:
    """With the decisions that logs leave out."""
    for number, fault in game.faults.items():
        if not fault.in_result:
            raise Refusal("records.in_hand", number=number + 1, reason=fault.reason)
    record = game.record
    hands = [
        hand if hand.decisions else replace(hand, decisions=replay(record.rules, hand).decisions)
        for hand in record.hands
    ]
    return replace(record, hands=tuple(hands))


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


def export(record: Record, format: str) -> bytes:
    """`format` is one of FORMATS. Several exports may be joined into one file."""
    if format == "native":
        return record.to_bytes() + b"\n"
    if not isinstance(record.rules, RiichiRules):
        raise Refusal("records.only_native")
    return {"tenhou": tenhou_out.write, "mjai": mjai_log.write}[format](record, record.rules)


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
