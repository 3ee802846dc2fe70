"""From the bytes of a file, or pasted text, to the JSON documents in it."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from itertools import accumulate, chain
from urllib.parse import unquote

from mahjong_desktop.core.text import Refusal

MEGABYTES = 10
LARGEST = MEGABYTES * 1024 * 1024
DEEPEST = 32

_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)
_SOME_LINES = re.compile(r"(?s:.{1,50000}).*")  # one search of a large file would stall every other thread
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_START = re.compile(r"\S")
_CHAT_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_LINK = re.compile(r"(?:https?://)?[\w.-]{1,100}\.[a-z]{2,10}/\S*?json=", re.IGNORECASE)
_LINK_OPTIONS = re.compile(r"(?:&\w+=[\w.-]*)+$")
_GAME_ID = re.compile(r"[?&](?:log|paipu)=|\d{10}gm-[0-9a-f]{4}-|\d{6}-[0-9a-f]{8}-[0-9a-f]{4}-")
_GLANCE = 2000


def _within_limit(size: int) -> None:
    if size > LARGEST:
        raise Refusal("records.too_large", limit=MEGABYTES)


def text_of(data: bytes) -> str:
    _within_limit(len(data))
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(LARGEST + 1)
        except (OSError, EOFError, zlib.error):
            raise Refusal("records.broken_gzip") from None
        _within_limit(len(data))
    if data.startswith(b"PK\x03\x04"):
        raise Refusal("records.zip")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise Refusal("records.not_text") from None


def is_link(text: str) -> bool:
    return text.startswith(("https://", "http://", "tenhou.net/"))


def _without_links(text: str) -> str:
    """Each link replaced by the log that it carries."""
    lines = []
    for line in text.split("\n"):
        line = line.strip()
        if link := _LINK.match(line):
            log = line[link.end() :]
            line = unquote(log[:-100] + _LINK_OPTIONS.sub("", log[-100:]))
        lines.append(line)
    return "\n".join(lines)


def _opening(text: str) -> str:
    """Stripping the text would copy all of it."""
    start = _START.search(text)
    return text[start.start() : start.start() + _GLANCE] if start else ""


def documents(text: str) -> Iterator[object]:
    """The JSON values in the text, however they are spread over lines. A list of objects is taken apart."""
    _within_limit(len(text))
    text = text.lstrip("\ufeff")
    if _opening(text).startswith("```"):
        text = _CHAT_FENCE.sub("", text)
    if "json=" in text:
        text = _without_links(text)
    opening = _opening(text)
    if not opening:
        raise Refusal("records.empty")
    if opening[0] not in "[{":
        if "<mjloggm" in opening:
            raise Refusal("records.tenhou_xml")
        points_elsewhere = _GAME_ID.search(opening) or is_link(opening)
        raise Refusal("records.only_an_id" if points_elsewhere else "records.unknown_format")
    brackets = chain.from_iterable(_NOT_BRACKETS.sub("", lines[0]) for lines in _SOME_LINES.finditer(text))
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, brackets))
    if any(map(DEEPEST.__lt__, depths)):
        raise Refusal("records.too_deep", limit=DEEPEST)
    decoder, place = json.JSONDecoder(), 0
    while start := _START.search(text, place):
        try:
            value, place = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            key = "records.json_cut_short" if error.pos >= len(text.rstrip()) else "records.broken_json"
            raise Refusal(key, line=error.lineno, column=error.colno) from None
        except ValueError:
            raise Refusal("records.huge_number") from None
        if isinstance(value, list) and not (value and isinstance(value[0], list)):
            yield from value
        else:
            yield value
