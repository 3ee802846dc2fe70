import json

import pytest
from msgspec.structs import replace

from mahjong_desktop.ai.review import review, reviewing
from mahjong_desktop.game import Match, table_after
from mahjong_desktop.records.files import export, read_text
from mahjong_desktop.records.native import Record
from tests.ai.games import RIICHI, YAHOO, played
from tests.records.logs import game, ron
from tests.records.matches import PLAYERS
from tests.rules.driver import Play

both_rules = pytest.mark.parametrize("rules", [RIICHI, YAHOO], ids=["riichi", "yahoo"])


@both_rules
def test_the_coach_agrees_with_the_hard_bot_and_less_with_the_easy_one(rules):
    hard, easy = (review(rules, played(rules)[:2], seat) for seat in (0, 1))
    assert hard.agreement == 1 and hard.costliest() == []
    assert easy.agreement < 0.8


@both_rules
def test_a_judgement_leads_back_to_its_position(rules):
    logs = played(rules)[:1]
    steps = list(reviewing(rules, logs, 1))
    progress = [step.progress for step in steps]
    assert len(steps) > 3 and progress == sorted(progress) and progress[-1] == 1
    for judgement in steps[-1].judgements:
        match = Match(rules, 0, logs)
        match.rewind(judgement.decision)
        assert judgement.action in match.hand.prompts[1]
        assert match.hand.table == table_after(logs[0].events[: judgement.event])


def test_the_costliest_come_first_with_their_reasons():
    hand = Play(RIICHI, ["123m456m789p23s99s"], "1z2z3z4z1z", "9s . . . 5m", indicators="3z")
    found = review(RIICHI, [hand.log()], 0)
    first, second = found.costliest()
    assert first.cost > second.cost > 0 and found.agreement == 0
    assert str(found.judgements[0].reason) == "Leaves your hand ready to win."


def test_what_came_next_does_not_change_a_judgement():
    logs = [
        Play(RIICHI, ["123m456m789p23s99s", other], draws, "9s", indicators="3z").log()
        for other, draws in (("111p222p333p444p9s", "1z1s"), ("147m258p369s2345z", "1z7z"))
    ]
    assert logs[0].wall != logs[1].wall
    assert review(RIICHI, logs[:1], 0) == review(RIICHI, logs[1:], 0)


@pytest.mark.parametrize("form", ["tenhou", "mjai"])
def test_an_imported_match_is_judged_like_the_original(form):
    logs = played(RIICHI)[:1]
    [imported] = read_text(export(Record(rules=RIICHI, players=PLAYERS, hands=tuple(logs)), form).decode())
    ours, theirs = (review(RIICHI, hands, 2).judgements for hands in (logs, imported.hands))
    assert len(ours) > 3
    assert [replace(each, decision=0, event=0) for each in ours] == [replace(j, decision=0, event=0) for j in theirs]


def test_a_seat_that_never_chose_has_no_agreement():
    [record] = read_text(json.dumps(game(ron())))
    assert review(record.rules, record.hands, 3).agreement is None
