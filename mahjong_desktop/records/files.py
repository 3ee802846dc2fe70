"""Records to and from any of the file formats. Every failure is a Refusal."""

import json
from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path

from msgspec.structs import replace

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.records import mjai_log, tenhou_in, tenhou_out
from mahjong_desktop.records.disk import file_text
from mahjong_desktop.records.documents import documents
from mahjong_desktop.records.imported import Game
from mahjong_desktop.records.native import FORMAT, Record
from mahjong_desktop.records.replay import replay
from mahjong_desktop.rules import RiichiRules

FORMATS = ("native", "tenhou", "mjai")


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


def export(record: Record, format: str) -> bytes:
    """`format` is one of FORMATS. Several exports may be joined into one file."""
    if format == "native":
        return record.to_bytes() + b"\n"
    if not isinstance(record.rules, RiichiRules):
        raise Refusal("records.only_native")
    return {"tenhou": tenhou_out.write, "mjai": mjai_log.write}[format](record, record.rules)
