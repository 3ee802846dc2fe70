"""Hands that our rules pay differently or forbid import as recorded, and `check` names the difference."""

import json

import pytest

from mahjong_desktop.core.events import Ending
from mahjong_desktop.game import Hand, table_after
from mahjong_desktop.records.files import export, read_text
from mahjong_desktop.records.native import Record
from tests.records.logs import JUNK, PINFU, game, hand, ron

ALSO_4M = "56m345p345s678s88p"  # pinfu and tanyao: 2,000
THIRD_4M = "35m222p123s678s55z"  # no yaku
READY = "234567m567s789s7z"


def imported(*hands):
    """The first hand, which must also last through every format."""
    [record] = read_text(json.dumps(game(*hands)))
    assert Record.from_bytes(record.to_bytes()) == record
    log = record.hands[0]
    for format in ("tenhou", "mjai"):
        assert read_text(export(record, format).decode())[0].hands[0].events == log.events
    Hand(record.rules, log.setup, log.wall, log.decisions)
    return log


def scores_of(*hands):
    return list(table_after(imported(*hands).events).scores)


def verdict(check, *hands):
    status, lines = check(game(*hands))
    assert status == (not all(line["agrees"] for line in lines))
    return lines[0]["legal"], lines[0]["scores"], lines[0].get("reason")


def test_a_plain_win(check):
    assert verdict(check, ron()) == (True, [17300, 32700, 25000, 25000], None)
    score = imported(ron()).result.hands[0].score
    assert (score.han, score.fu, score.total) == (4, 30, 7700)


def test_rounding_up_to_mangan(check):
    legal, scores, reason = verdict(check, ron(8000))
    assert (legal, scores) == (True, [17300, 32700, 25000, 25000])
    assert "rounds 4 han 30 fu up to mangan" in reason
    assert scores_of(ron(8000)) == [17000, 33000, 25000, 25000]
    score = imported(ron(8000)).result.hands[0].score
    assert (score.total, score.limit, score.steps) == (8000, "mangan", ())
    assert {"pinfu", "tanyao", "sanshoku"} <= {line.rule for line in score.lines}


@pytest.mark.parametrize("changes", [[-7700, 7800, 0, 0], [-7800, 7700, 0, 0], [0, 0, 0, 0], [-3900, 0, 3900, 0]])
def test_recorded_payments_are_only_compared_against(check, changes):
    entry = ron()
    entry[16][1] = changes
    legal, scores, reason = verdict(check, entry)
    assert (legal, scores) == (True, [17300, 32700, 25000, 25000])
    assert "these rules pay -7700 +7700 0 0" in reason
    assert imported(entry).result.changes == changes


def test_a_win_without_a_yaku(check):
    seats = [(JUNK[0], [14], [60]), (THIRD_4M, [], []), (JUNK[1], [], []), (JUNK[2], [], [])]
    entry = hand(seats, ["和了", [-8000, 8000, 0, 0], [1, 0, 1, "満貫8000点", "人和(5飜)"]])
    legal, scores, reason = verdict(check, entry)
    assert (legal, scores) == (False, None) and "yaku" in reason
    assert scores_of(entry) == [17000, 33000, 25000, 25000]


def test_a_passed_win_makes_furiten(check):
    seats = [(JUNK[0], [14], [60]), (JUNK[1], [14], [60]), (PINFU, [], []), (JUNK[2], [], [])]
    legal, scores, reason = verdict(check, hand(seats, ["和了", [0, -7700, 7700, 0], [2, 1, 2]]))
    assert (legal, scores) == (False, None) and "furiten" in reason.lower()


def double_ron(second, counters=1):
    seats = [(JUNK[0], [14], [60]), (PINFU, [], []), (ALSO_4M, [], []), (JUNK[2], [], [])]
    result = ["和了", [-second, 0, second, 0], [2, 0, 2], [-8000, 8000, 0, 0], [1, 0, 1]]
    return hand(seats, result, (0, counters, 0))


def test_counters_listed_twice_follow_the_next_hand(check):
    once, twice = [15000, 33000, 27000, 25000], [14700, 33000, 27300, 25000]
    assert verdict(check, double_ron(2000)) == (True, once, None)
    assert verdict(check, double_ron(2300)) == (True, once, None)
    assert verdict(check, double_ron(2300), ron(scores=once)) == (True, once, None)
    assert "-10300" in verdict(check, double_ron(2300), ron(scores=twice))[2]
    assert scores_of(double_ron(2300), ron(scores=twice)) == twice


def test_a_stick_listed_for_a_riichi_that_never_stood(check):
    seats = [(READY, [14], ["r60"]), (PINFU, [], []), (JUNK[1], [], []), (JUNK[2], [], [])]
    entry, after = hand(seats, ["和了", [-7700, 8700, 0, 0], [1, 0, 1]], dora="6z"), [17300, 32700, 25000, 25000]
    assert verdict(check, entry, ron(scores=after)) == (True, after, None)
    assert scores_of(entry) == after


def test_riichi_without_the_points(check):
    seats = [(READY, [45], ["r60"]), (JUNK[0], [45], []), (JUNK[1], [], []), (JUNK[2], [], [])]
    entry = hand(seats, ["不明"], scores=(500, 25000, 25000, 49500))
    assert verdict(check, entry) == (False, None, "East, discard 1: Riichi needs 1,000 points for the stick.")
    assert scores_of(entry)[0] == -500


def four_winds(more, result):
    seats = [(JUNK[0], [45, *more], [44, *more]), (JUNK[1], [45], [44]), (JUNK[2], [45], [44]), (PINFU, [44], [60])]
    return hand(seats, result)


@pytest.mark.parametrize("name", ["四風連打", "Suufon Renda", "流局", "Some other name"])
def test_a_draw_by_any_name(check, name):
    assert verdict(check, four_winds([], [name])) == (True, [25000] * 4, None)
    assert imported(four_winds([], [name])).result.ending is Ending.FOUR_WINDS


def test_playing_on_past_an_abortive_draw(check):
    legal, scores, reason = verdict(check, four_winds([46], []))
    assert (legal, scores) == (False, None) and "four winds" in reason
    assert table_after(imported(four_winds([46], [])).events).discards == 5


def test_three_winners_as_a_draw(check):
    seats = [(JUNK[0], [14], [60]), (PINFU, [], []), (ALSO_4M, [], []), ("35m567p777z888s55z", [], [])]
    entry = hand(seats, ["三家和了"], dora="6z")
    legal, scores, reason = verdict(check, entry)
    assert legal and scores[0] < 25000 < min(scores[1:]) and "three winners" in reason
    assert scores_of(entry) == [25000] * 4


@pytest.mark.parametrize("result", [[["不明"]], [[]], []])
def test_a_hand_that_is_cut_off(check, result):
    entry = ron()[:16] + result
    assert verdict(check, entry) == (True, None, "The record stops before the hand ends.")
    assert imported(entry).result is None


def test_missing_ura_indicators_give_no_dora(check):
    for last_draw in (45, 46, 47):
        seats = [
            (READY, [45, 47], ["r60"]),
            *((junk, [draw], [60]) for junk, draw in zip(JUNK, (45, 46, last_draw), strict=True)),
        ]
        entry = hand(seats, ["和了", [12700, -3900, -3900, -3900], [0, 0, 0]], dora="1p")
        assert verdict(check, entry) == (True, [36700, 21100, 21100, 21100], None)


def test_four_red_fives():
    entry = ron()
    entry[4][:2] = [52, 52]
    [record] = read_text(json.dumps(game(entry, aka51=1, aka52=2, aka53=1)))
    assert sum(tile.red for tile in record.hands[0].wall) == 4
    for format in ("native", "tenhou", "mjai"):
        assert read_text(export(record, format).decode())[0].hands[0].events == record.hands[0].events


def test_an_impossible_move_spoils_only_its_own_hand(check):
    entry = ron()
    entry[6] = [47]
    status, lines = check(game(entry, ron()))
    assert (status, [(line["legal"], line["scores"] is None) for line in lines]) == (1, [(False, True), (True, False)])
    assert "7z" in lines[0]["reason"]


def test_a_call_goes_on_the_discard_that_fits_the_rest():
    """East discards 3m twice. South's chi can only be on the second, as North's pon takes the first and skips South."""
    seats = [
        (JUNK[0], [13, 13], [60, 60]),
        ("12m19p19s1234z258p", ["c131112"], [41]),
        (JUNK[2], [], []),
        ("33m66z234p678p234s", ["1313p13"], [46]),
    ]
    events = imported(hand(seats, [])).events
    assert [(event.seat, event.meld.type) for event in events if hasattr(event, "meld")] == [(3, "pong"), (1, "chow")]
