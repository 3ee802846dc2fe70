"""Lessons as they are stored in assets/lessons. Their wording is in the translations' `lesson` area."""

import tomllib
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from mahjong_desktop.core.assets import asset
from mahjong_desktop.core.score import Unit


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """One idea. It is worded by lesson.<lesson>.<name>.text, and may have a .task, .wrong and .done.

    It asks for one of `moves`, `picks` or `options`; with none of them it is only read. Tiles are notation.
    """

    name: str
    at: int | None = None  # shown after this many discards; otherwise when the learner is asked, or the hand ends
    moves: tuple[str, ...] = ()  # any one will do: "discard 9p", "riichi 9p", "chow", "pong", "kong", "win", "pass"
    picks: tuple[str, ...] = ()  # groups of tiles in the hand, one of which is to be clicked
    options: tuple[str, ...] = ()  # each a word of lessons.option, or text with [tiles] and {facts}
    answer: str = ""
    result: bool = False  # shown on the result screen
    guided: bool = False  # the move is pointed at before any mistake
    figure: tuple[tuple[str, str], ...] = ()  # a word of lessons.caption, and its tiles with a space between groups
    lines: tuple[Unit, ...] = ()  # the winner's score lines in these units are listed
    ring: str = ""  # of the learner's own tiles
    groups: str = ""  # underlined in the hand
    river: str = ""  # discards that are ringed: the earliest, where several are alike
    spot: Literal["", "hand", "centre", "indicators", "own", "right", "across", "left"] = ""  # ringed on the table


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    """An arranged wall (see core.arranged). The other players discard whatever they draw, and never call."""

    hands: tuple[str, ...]
    draws: str
    steps: tuple[Step, ...]
    seat: int = 1
    replacements: str = ""
    indicators: str = ""
    ura_indicators: str = ""
    seed: int = 0
    follows: bool = False  # seats and scores go on from the deal before
    before: tuple[str, ...] = ()  # the learner's moves that are already made when the lesson joins the hand
    riichi_at: int | None = None  # after this many discards the player on turn declares riichi, and plays to win


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rules: Literal["yahoo", "riichi"]
    deals: tuple[Deal, ...]


class Course(Struct, frozen=True):
    name: str
    lessons: dict[str, str]  # in order, each with the tiles that stand for it in the list


@cache
def courses() -> tuple[Course, ...]:
    return tuple(Course(name, lessons) for name, lessons in _read("courses").items())


@cache
def lesson(name: str) -> Lesson:
    return msgspec.convert({"name": name, **_read(name)}, Lesson)


def lesson_names() -> list[str]:
    return [name for course in courses() for name in course.lessons]


def lesson_after(name: str) -> str | None:
    """The next in the same course."""
    names = next([*course.lessons, None] for course in courses() if name in course.lessons)
    return names[names.index(name) + 1]


def _read(name: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(asset(f"lessons/{name}.toml").read_text("utf-8"))
