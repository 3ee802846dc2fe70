"""Short hands, written out as other programs would, to alter and to check against known scores."""

import json

from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.records.files import export
from mahjong_desktop.records.tenhou import CODES
from tests.records.matches import recorded

JUNK = ("19m19p19s1234z258m", "19m19p19s1234z258p", "19m19p19s1234z258s")
PINFU = "23m234p678p234s66s"  # on 4m: pinfu, tanyao and three-suit runs, 4 han 30 fu by ron


def codes(text):
    return [CODES[tile] for tile in parse_tiles(text)]


def hand(seats, result, position=(0, 0, 0), scores=(25000,) * 4, dora="7z", ura=""):
    """Each seat is its dealt tiles in notation, then what it took and gave in Tenhou's codes."""
    parts = [part for dealt, took, gave in seats for part in (codes(dealt), took, gave)]
    return [list(position), list(scores), codes(dora), codes(ura), *parts, result]


def game(*hands, **rule):
    return {"name": ["A", "B", "C", "D"], "rule": rule or {"aka": 1}, "log": list(hands)}


def ron(paid=7700, **setup):
    """The dealer draws and discards 4m, and South wins on it."""
    seats = [(JUNK[0], [14], [60]), (PINFU, [], []), (JUNK[1], [], []), (JUNK[2], [], [])]
    return hand(seats, ["和了", [-paid, paid, 0, 0], [1, 0, 1, ""]], **setup)


def as_json(format, seed=1, rules=None, hands=3):
    """One of our own matches: a document, or for MJAI the list of its messages."""
    lines = [json.loads(line) for line in export(recorded(seed, rules, hands), format).splitlines()]
    return lines if format == "mjai" else lines[0]


def as_lines(values):
    return "".join(json.dumps(value) + "\n" for value in values)
