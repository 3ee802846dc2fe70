"""Valid files, altered at random, give a record that can be shown and played, or one clean refusal."""

import copy
import gzip
import json
import random
import re
from contextlib import suppress

import pytest

from mahjong_desktop.core.score_text import line_amount, line_name, step_text, summary
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import Hand, IllegalAction, table_after
from mahjong_desktop.records.documents import text_of
from mahjong_desktop.records.files import FORMATS, export, games_in, read_text
from mahjong_desktop.records.native import Record
from mahjong_desktop.records.replay import replay
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.records.matches import rare, recorded

ODD = [None, True, -1, 0, 1, 2, 3, 4, 60, 51, 10**30, 1.5, "", "?", "r60", "1f", "0m", "\ud800", [], {}, [[]], [0] * 4]
SCENES = ("four_kongs", "three_winners", "liable_tsumo", "orphans_rob", "four_riichi", "four_winds", "nine_terminals")


def sources(format):
    records = [rare(scene, 1) for scene in SCENES] + [recorded(3, None, 1)]
    if format == "native":
        records += [recorded(seed, YahooRules(), 1) for seed in range(4)]
    return [export(record, format) for record in records]


def places(value):
    """Each container inside `value` with each of its keys."""
    if isinstance(value, list | dict):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield value, key
            yield from places(value[key])


def mutate_structure(data, rng):
    values = [json.loads(line) for line in data.splitlines()]
    for _ in range(rng.choice((1, 1, 2, 4))):
        spots = list(places(values))
        if not spots:
            break
        # The result is at the end, and has the most fields to get wrong.
        parent, key = rng.choice(rng.choice((spots, spots, spots[-120:], spots[:30])))
        alike = [(other, name) for other, name in spots if type(other[name]) is type(parent[key])]
        other, name = rng.choice([spot for spot in alike if spot[1] == key] if rng.random() < 0.5 else alike)
        match rng.randrange(6):
            case 0:
                parent[key] = copy.deepcopy(rng.choice(ODD))
            case 1:
                del parent[key]
            case 2 if isinstance(parent, list):
                parent.insert(key, copy.deepcopy(other[name]))
            case 3 if isinstance(parent, list):
                del parent[key:]
            case 4:
                parent[key], other[name] = copy.deepcopy((other[name], parent[key]))
            case _:
                parent[key] = copy.deepcopy(other[name])
    return "\n".join(map(json.dumps, values)).encode()


def mutate_bytes(data, rng):
    data = bytearray(gzip.compress(data) if rng.random() < 0.2 else data)
    start = rng.randrange(len(data))
    data[start : start + rng.choice((0, 1, 1, 20, len(data)))] = rng.choice((rng.randbytes(1), b"1", b"", b"]", b'"'))
    return bytes(data)


def show_and_play(record):
    assert Record.from_bytes(record.to_bytes()) == record
    for hand in record.hands:
        table = table_after(hand.events)
        for seat, player in enumerate(table.players):
            assert len(player.tiles) == player.size and min(table.view(seat).unseen(seat)) >= 0
        for score in (shown.score for shown in hand.result.hands if shown.score) if hand.result else ():
            assert all([summary(score), *map(line_name, score.lines), *map(line_amount, score.lines)])
            assert all(map(step_text, score.steps))
        if hand.result:
            record.rules.progress(table)
        with suppress(IllegalAction):
            Hand(record.rules, hand.setup, hand.wall, hand.decisions)
    for format in FORMATS if isinstance(record.rules, RiichiRules) else ():
        assert export(record, format)


def accepted(data):
    try:
        text = text_of(data)
        for game in games_in(text):
            assert all(str(replay(game.record.rules, hand).reason) for hand in game.record.hands)
        records = read_text(text)
    except Refusal as refusal:
        assert "\n" not in str(refusal) and len(str(refusal).encode()) < 500
        return False
    for record in records:
        show_and_play(record)
    return True


def test_a_yakuman_without_its_limit_is_refused():
    data = rare("kokushi", 3).to_bytes()
    assert accepted(data)
    assert not accepted(re.sub(rb'"limit":"yakuman_\d"', b'"limit":null', data))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("mutate", [mutate_structure, mutate_bytes])
def test_an_altered_file_gives_a_result_or_a_refusal(format, mutate, sample):
    files, outcomes = sources(format), set()
    for seed in range(sample(200, 20_000)):
        rng = random.Random(seed)
        outcomes.add(accepted(mutate(rng.choice(files), rng)))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"opener":0', '"opener":4', "dealer"),
        ('"winds":[0,1,2,3]', '"winds":[1,1,2,3]', "dealer"),
        ('"seat":1', '"seat":-1', "seat"),
        ('"rule":"fu_base"', '"rule":"unheard_of"', "unknown rule"),
        ('"wall":["', '"wall":["1f","', "wall"),
        ('"players":[', '"players":[{"name":"E"},', "four players"),
        ('"bot":"easy"', '"bot":"perfect"', "perfect"),
        ('"event":"discarded","seat":0', '"event":"discarded","seat":1', "out of turn"),
    ],
)
def test_a_native_record_is_checked_in_depth(old, new, cause):
    text = recorded(1).to_bytes().decode()
    with pytest.raises(Refusal, match=cause):
        Record.from_bytes(text.replace(old, new, 1))
