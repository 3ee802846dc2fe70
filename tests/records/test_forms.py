"""Files as people have them, and the one line for each that cannot be read."""

import gzip
import json
import tracemalloc
from urllib.parse import quote

import pytest

from mahjong_desktop.core.text import Refusal, set_language
from mahjong_desktop.records.documents import DEEPEST, LARGEST, documents
from mahjong_desktop.records.files import read_file, read_text
from mahjong_desktop.rules import RiichiRules
from tests.records.logs import as_json, as_lines, game, ron
from tests.records.matches import recorded

LINK = "https://tenhou.net/6/#json="


def pretty(value):
    return json.dumps(value, indent=2, ensure_ascii=False)


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def by_hand(document):
    return [document | {"log": [hand]} for hand in document["log"]]


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF and blank lines": lambda text: ("\n" + text + "\n\n").replace("\n", "\r\n"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "gzip": lambda text: gzip.compress(text.encode("utf-8-sig")),
}
WRITTEN = {
    "native": ("native", compact),
    "native, pretty": ("native", pretty),
    "pretty": ("tenhou", pretty),
    "a hand a line": ("tenhou", lambda document: as_lines(by_hand(document))),
    "a hand at a time, pretty": ("tenhou", lambda document: "\n".join(map(pretty, by_hand(document)))),
    "a list of documents": ("tenhou", lambda document: pretty(by_hand(document))),
    "only the hands": ("tenhou", lambda document: pretty(document["log"])),
    "only the hands, one a line": ("tenhou", lambda document: as_lines(document["log"])),
    "copied from a chat": ("tenhou", lambda document: f"```json\n{pretty(document)}\n```"),
    "link": ("tenhou", lambda document: LINK + compact(document)),
    "link, escaped": ("tenhou", lambda document: f"  {LINK}{quote(compact(document))}&ts=0"),
    "a link a hand": ("tenhou", lambda document: "\n".join(LINK + quote(compact(d)) for d in by_hand(document))),
    "old viewer": ("tenhou", lambda document: f"http://tenhou.net/5/?tw=1#json={compact(document)}&ts=1"),
    "an exporter's reply": ("tenhou", lambda document: pretty({"is_error": False, "log": document})),
    "a reviewer's report": ("mjai", lambda log: compact({"engine": "x", "review": {}, "mjai_log": log})),
    "mjai": ("mjai", as_lines),
    "mjai as a list": ("mjai", pretty),
    "mjai in batches": ("mjai", lambda log: as_lines(log[at : at + 7] for at in range(0, len(log), 7))),
    "mjai without start_game": ("mjai", lambda log: as_lines(log[1:])),
    "mjai without optional events": (
        "mjai",
        lambda log: as_lines(m for m in log if m["type"] not in ("end_kyoku", "reach_accepted")),
    ),
}


def events_of(records):
    return [hand.events for record in records for hand in record.hands]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("written", WRITTEN)
def test_a_game_reads_the_same_however_it_was_saved(save, written, saved):
    format, write = WRITTEN[written]
    records = read_file(save(SAVED[saved](write(as_json(format))), "牌譜 1.txt"))
    assert len(records) == 1
    assert events_of(records) == events_of([recorded(1, None, 3)])


@pytest.mark.parametrize("left_out", [("deltas",), ("scores", "kyotaku"), ("deltas", "scores", "reason", "oya")])
def test_mjai_dialects_that_leave_fields_out(left_out):
    log = [{key: value for key, value in m.items() if key not in left_out} for m in as_json("mjai", hands=100)]
    assert events_of(read_text(as_lines(log))) == events_of([recorded(1, None, 100)])


def test_mjai_with_empty_deltas():
    log = [message | {"deltas": []} for message in as_json("mjai")]
    assert events_of(read_text(as_lines(log))) == events_of([recorded(1, None, 3)])


def test_several_games_in_one_file_stay_apart():
    text = as_lines([as_json("tenhou", 1), as_json("tenhou", 2), *as_json("mjai", 1), *as_json("mjai", 2)])
    assert [len(record.hands) for record in read_text(text)] == [3, 3, 3, 3]
    assert len(read_text(as_lines([game(ron()), game(ron())]))) == 2


def test_names_stay_text():
    names = ["100% {x} &ts=1", "a.com/json=[[[", "\ud800", None]
    [record] = read_text(json.dumps(game(ron()) | {"name": names}))
    assert [player.name for player in record.players] == [*names[:2], "?", "D"]
    [record] = read_text(LINK + quote(json.dumps(game(ron()) | {"name": names})))
    assert record.players[0].name == names[0]


@pytest.mark.parametrize(
    ("rule", "rules"),
    [
        ({"disp": "般東喰", "aka": 0}, RiichiRules(1, False)),
        ({"disp": "金之间东", "aka": 1}, RiichiRules(1, True)),
        ({"disp": "Gold Room East", "aka51": 1, "aka52": 1, "aka53": 1}, RiichiRules(1, True)),
        ({"disp": "Friendly South Aka Nashi", "aka51": 0, "aka52": 0, "aka53": 0}, RiichiRules(2, False)),
    ],
)
def test_table_options_are_read(rule, rules):
    [record] = read_text(json.dumps(game(ron(), **rule)))
    assert record.rules == rules
    assert sum(tile.red for tile in record.hands[0].wall) == 3 * rules.red_fives


@pytest.mark.parametrize(("header", "rounds"), [({}, 2), ({"kyoku_first": 4}, 1), ({"gametype": "tonpu"}, 1)])
def test_mjai_match_lengths(header, rounds):
    [record] = read_text(as_lines([{"type": "start_game", **header}, *as_json("mjai")[1:]]))
    assert record.rules.rounds == rounds


def altered(place, value):
    hand = ron()
    hand[place] = value
    return game(hand)


def mjai_start(**fields):
    return as_lines([as_json("mjai")[1] | fields])


THIRTEEN = [11, 12, 13, 14, 15, 16, 17, 18, 19, 45, 45, 45, 46]
REFUSED = {
    "empty": (b" \r\n", "empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\xff", "not Unicode"),
    "zip": (b"PK\x03\x04", "Unpack"),
    "prose": ("hello", "not a game record"),
    "other JSON": ({"a": 1}, "not a game record"),
    "no hands": (game(), "no hands"),
    "only start_game": ({"type": "start_game"}, "no hands"),
    "XML": ('<mjloggm ver="2.3"><SHUFFLE/>', "XML.*JSON"),
    "gzipped XML": (gzip.compress(b'<?xml version="1.0"?><mjloggm>'), "XML"),
    "Tenhou id": ("https://tenhou.net/0/?log=2020010100gm-00a9-0000-0123abcd&tw=1", "only a game id"),
    "Mahjong Soul id": ("https://game.example/?paipu=200101-0123abcd-0123-0123", "only a game id"),
    "link to a report": ("https://review.example/report/0123abcd.html", "nothing is downloaded"),
    "broken": ('{"log":\n [1,,]}', "broken at line 2, column 5"),
    "cut short": (json.dumps(game(ron()))[:-2], "cut short"),
    "cut gzip": (gzip.compress(b"{}" * 99)[:-12], "gzip"),
    "long number": (f"[{'1' * 5000}]", "digits"),
    "deep": ("[" * (DEEPEST + 1) + "]" * (DEEPEST + 1), "nested"),
    "very deep": ('{"a":' * 500_000, "nested"),
    "large": (b" " * LARGEST + b"{}", "10 MB"),
    "large unzipped": (gzip.compress(b" " * 2 * LARGEST, 1), "10 MB"),
    "three players": (game([*ron()[:13], [], [], [], ["流局"]]), "three-player"),
    "three seats": (game([[0, 0, 0], [35000] * 3, *ron()[2:13], ["流局"]]), "three-player"),
    "three players in MJAI": (mjai_start(scores=[35000] * 3), "three-player"),
    "an unseen fourth seat": (mjai_start(tehais=[*as_json("mjai")[1]["tehais"][:3], ["?"] * 13]), "three-player"),
    "hidden hands": (mjai_start(tehais=[["?"] * 13] * 4), "hides"),
    "no such tile": (altered(5, [48]), "Hand 1: 48 is not a tile"),
    "no such MJAI tile": (mjai_start(dora_marker="8z"), "'8z' is not a tile"),
    "no such call": (altered(5, ["x111213"]), "not a tile, a call"),
    "no such MJAI move": (mjai_start() + '{"type":"Tsumo","actor":0,"pai":"1m"}', "'Tsumo' is not a tile, a call"),
    "five copies": (altered(4, [45] * 5 + THIRTEEN[:8]), "more copies of 5z"),
    "two red fives": (altered(4, [51, 51, *THIRTEEN[2:]]), "more copies of 0m"),
    "twelve tiles": (altered(4, THIRTEEN[1:]), "thirteen"),
    "no indicator": (altered(2, []), "indicators"),
    "no such round": (altered(0, [16, 0, 0]), "round"),
    "short hand": (game(ron()[:9]), "17 parts"),
    "wrong type": (altered(1, "rich"), "Not a valid tenhou.net/6 log"),
    "tile not held": (altered(6, [47]), "Hand 1: East, discard 1: 7z is not in the player's hand"),
    "move before start": ({"type": "tsumo", "actor": 0, "pai": "1m"}, "start_kyoku"),
    "newer": ({"format": "mahjong-desktop", "version": 2, "anything": []}, "version 2.*Update"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_gets_one_line_with_the_cause(save, name):
    content, cause = REFUSED[name]
    with pytest.raises(Refusal, match=cause) as refused:
        read_file(save(content))
    set_language("ja")
    assert "\n" not in str(refused.value) and not str(refused.value).isascii()


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "none", tmp_path):
        with pytest.raises(Refusal, match="cannot be read"):
            read_file(path)


def test_games_are_taken_from_a_long_text_without_copying_it():
    text = "\n" + (json.dumps(game(ron())) + "\n") * 4000
    tracemalloc.start()
    try:
        assert sum(1 for _ in documents(text)) == 4000
        assert tracemalloc.get_traced_memory()[1] < len(text) / 2
    finally:
        tracemalloc.stop()
