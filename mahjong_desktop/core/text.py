"""All wording: `tr("table.pass")` reads the entry `pass` of translations/<language>/table.toml."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from mahjong_desktop.core.assets import asset

LANGUAGES = ("en", "ja")
_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def _flatten(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{prefix}.{name}", value)
        else:
            yield f"{prefix}.{name}", value


@cache
def catalogue(code: str, area: str) -> dict[str, str]:
    """One file's entries by full key. Files load on first use, to keep start-up short."""
    return dict(_flatten(area, tomllib.loads(asset(f"translations/{code}/{area}.toml").read_text("utf-8"))))


def has_entry(key: str) -> bool:
    return key in catalogue(_language, key.partition(".")[0])


def tr(key: str, /, **values: object) -> str:
    """The entry with its {fields} filled. With `count=1`, an entry named `<key>_one` is preferred."""
    entries = catalogue(_language, key.partition(".")[0])
    if values.get("count") == 1 and f"{key}_one" in entries:
        key += "_one"
    return entries[key].format_map(values)


class Message:
    """A sentence not yet put into a language, so that it follows a live switch. Values may be messages."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return tr(self.key, **self.values)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)


class Refusal(Exception):
    """Input that cannot be accepted, with one line that names the cause."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)

    def __str__(self) -> str:
        return str(self.message)
