"""The player's settings, kept in settings.json."""

import json
import os
from collections import Counter
from pathlib import Path
from textwrap import shorten
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from mahjong_desktop.core.text import Message
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.storage.home import set_aside

VERSION = 1
LONGEST_NAME = 20
LARGEST_FILE = 1 << 20
SHORTEST_PAUSE, LONGEST_PAUSE = 1.0, 6.0

Speed = Literal["relaxed", "normal", "quick", "instant"]
Controller = Literal["human", "easy", "normal", "hard"]
TableColour = Literal["green", "blue", "red", "slate"]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class Habits(Struct):
    """What one person has asked the table to do for them in every match."""

    auto_sort: bool = True
    auto_win: bool = False
    auto_win_hidden: bool = True  # with hidden hands, where looking away must never cost a win


class Settings(Struct):
    version: int = VERSION
    language: Literal["en", "ja"] | None = None  # None follows the system
    table_colour: TableColour = "green"
    corner_marks: bool = True
    full_screen: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    muted: bool = False
    single_click: bool = False
    side_panel: bool = True
    warnings: bool = True
    danger_marks: bool = False
    coach_speaks: bool = False
    claim_pause: Annotated[float, Meta(ge=SHORTEST_PAUSE, le=LONGEST_PAUSE)] = 2.0
    habits: dict[str, Habits] = field(default_factory=dict)  # by person's name

    # The setup screen, as it was last used.
    rule_set: Literal["yahoo", "riichi"] = "yahoo"
    yahoo: YahooRules = field(default_factory=YahooRules)
    riichi: RiichiRules = field(default_factory=RiichiRules)
    solo_seats: tuple[Controller, Controller, Controller, Controller] = ("human", "normal", "normal", "normal")
    hot_seats: tuple[Controller, Controller, Controller, Controller] = ("human", "normal", "human", "normal")
    names: tuple[Name, Name, Name, Name] = ("", "", "", "")
    hot_names: tuple[Name, Name, Name, Name] = ("", "", "", "")
    random_east: bool = False
    hidden_hands: bool = True
    clock: bool = False

    lessons_offered: bool = False
    lessons_done: list[str] = field(default_factory=list)
    best_streaks: dict[str, int] = field(default_factory=dict)  # by rule set and drill


class _Versioned(Struct):
    version: int = VERSION


class _Newer(Exception):
    pass


_DAMAGE = (msgspec.DecodeError, UnicodeError, RecursionError)


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """What is on disk, with our own changes made to it: another copy of the game may have written since."""
    if ours == before:
        return theirs
    if isinstance(ours, dict) and isinstance(theirs, dict):
        changes = {key: _merged((before or {}).get(key), value, theirs.get(key, value)) for key, value in ours.items()}
        return theirs | changes
    if isinstance(ours, list) and isinstance(theirs, list):
        return ours + [each for each in theirs if each not in ours and each not in (before or ())]
    return ours


class SettingsFile:
    """Loads on creation. `problem` is what the player should be told about that, if anything."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.settings = Settings()
        self.problem: Message | None = None
        self._leave_alone = False
        try:
            try:
                self.settings = self._read() or self.settings
            except _DAMAGE as damage:
                name, detail = set_aside(self.path).name, shorten(str(damage), 120, placeholder="…")
                self.problem = Message("settings.problem.damaged", name=name, detail=detail)
        except _Newer:
            self._leave_alone, self.problem = True, Message("settings.problem.newer")
        except OSError as error:
            self._leave_alone, self.problem = True, Message("settings.problem.unreadable", reason=error.strerror)
        self._written = self._tried = msgspec.to_builtins(self.settings)

    def _read(self) -> Settings | None:
        try:
            with self.path.open("rb") as file:
                data = file.read(LARGEST_FILE)
        except (FileNotFoundError, NotADirectoryError):
            return None
        text = data.decode(json.detect_encoding(data))
        if msgspec.json.decode(text, type=_Versioned, strict=False).version > VERSION:
            raise _Newer
        return msgspec.json.decode(text, type=Settings, strict=False)

    def save(self) -> None:
        """Write any change, whole or not at all. One that fails is tried at every call, and raises OSError once."""
        ours = msgspec.to_builtins(self.settings)
        if self._leave_alone or ours == self._written:
            return
        tried, self._tried = self._tried, ours
        try:
            self._write(ours)
        except OSError:
            if ours != tried:
                raise

    def _write(self, ours: dict[str, Any]) -> None:
        merged = ours
        try:
            if theirs := self._read():
                merged = _merged(self._written, ours, msgspec.to_builtins(theirs))
                merged["best_streaks"] = dict(Counter(merged["best_streaks"]) | Counter(theirs.best_streaks))
        except _DAMAGE:
            set_aside(self.path)
        except _Newer:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self._written = ours
