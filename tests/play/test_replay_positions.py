"""Positions in a record, checked against the engine that played it."""

import pytest
from msgspec.structs import replace

from mahjong_desktop.core.actions import PASS
from mahjong_desktop.core.events import SEATS, Discarded, HandStarted, StickPaid
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import Hand, table_after
from mahjong_desktop.play.replay import Timeline, practice_players
from mahjong_desktop.records.files import export, read_text
from mahjong_desktop.records.native import Participant
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.records.matches import PLAYERS, recorded

both_rule_sets = pytest.mark.parametrize("rules", [RiichiRules(), YahooRules()], ids=["riichi", "yahoo"])


def questions(record):
    """Each question that the engine asked: the hand, how many events had happened, the seat, its menu and answer."""
    for number, log in enumerate(record.hands):
        hand = Hand(record.rules, log.setup, log.wall)
        for decision in log.decisions:
            yield number, len(hand.events), decision.seat, hand.prompts[decision.seat], decision.action
            hand.submit(decision.seat, decision.action)


def with_unfunded_riichi(record):
    """The record's first hand with a riichi, played by people with no points; and the place of that riichi."""
    for log in record.hands:
        for place, event in enumerate(log.events):
            if isinstance(event, Discarded) and event.riichi:
                started = HandStarted(replace(log.setup, scores=(0, 0, 0, 0)), log.events[0].live)
                return replace(record, hands=(replace(log, events=(started, *log.events[1:])),)), place
    raise AssertionError("nobody declared riichi")


@both_rule_sets
def test_every_seat_has_the_menus_it_had_and_no_others(rules, sample):
    for seed in range(sample(2, 30)):
        record = recorded(seed, rules, 4)
        timeline, asked = Timeline(record), {}
        for hand, events, seat, menu, action in questions(record):
            position = timeline.position_of(hand, events)
            asked[position, seat] = menu
            played = timeline.played(position, seat)
            assert played == action or (played is None and PASS in menu)
        moments = {(at, seat): timeline.moment(at, seat) for at in range(timeline.last + 1) for seat in SEATS}
        assert {key: moment.menu for key, moment in moments.items() if moment.menu} == asked
        for (_, seat), moment in moments.items():
            if not moment.view.result:
                assert [each for each in SEATS if moment.view.players[each].hand is not None] == [seat]


@both_rule_sets
def test_a_position_is_the_same_from_either_direction(rules):
    record = recorded(0, rules, 4)
    timeline = Timeline(record)
    for position in reversed(range(timeline.last + 1)):
        hand, events = timeline.stops[position]
        assert timeline.table(position) == table_after(record.hands[hand].events[:events])
    assert [timeline.table(timeline.hand_positions(hand)[-1]).result for hand in range(4)] == [
        log.result for log in record.hands
    ]


@both_rule_sets
def test_steps_by_decision_visit_each_real_choice_both_ways(rules):
    record = recorded(1, rules, 4)
    timeline = Timeline(record)
    choices = [
        timeline.position_of(hand, events)
        for hand, events, seat, menu, _ in questions(record)
        if seat == 2 and len(menu) > 1
    ]
    assert [timeline.decision(at, 2, 1) for at in (0, *choices)] == [*choices, timeline.last]
    assert [timeline.decision(at, 2, -1) for at in (*choices, timeline.last)] == [0, *choices]


def test_a_step_back_by_hand_goes_to_this_deal_first():
    timeline = Timeline(recorded(0, RiichiRules(), 4))
    _, second, third, fourth = timeline.hand_starts
    assert [timeline.hand(at, -1) for at in (third + 5, third, 0)] == [third, second, 0]
    assert [timeline.hand(at, 1) for at in (third - 1, third, fourth)] == [third, fourth, timeline.last]


@both_rule_sets
def test_practice_starts_at_the_position_with_the_same_wall(rules, sample):
    record = recorded(0, rules, 4)
    timeline = Timeline(record)
    for hand, events, seat, menu, _ in list(questions(record))[:: sample(7, 1)]:
        match = timeline.practice(timeline.position_of(hand, events), 0)
        log = record.hands[hand]
        assert (tuple(match.hand.events), match.hand.wall.tiles) == (log.events[:events], log.wall)
        assert match.hand.prompts[seat] == menu
        assert tuple(match.earlier) == record.hands[:hand]


@both_rule_sets
def test_practice_from_a_result_goes_back_to_the_seats_last_choice(rules):
    record = recorded(0, rules, 4)
    timeline = Timeline(record)
    for seat in SEATS:
        *_, events = (events for _, events, asked, *_ in questions(record) if asked == seat)
        assert tuple(timeline.practice(timeline.last, seat).hand.events) == record.hands[-1].events[:events]


@pytest.mark.parametrize("format", ["tenhou", "mjai"])
def test_an_imported_game_can_be_played_from_any_hand(format):
    (record,) = read_text(export(recorded(0, RiichiRules(), 4), format).decode())
    timeline = Timeline(record)
    for hand in range(4):
        position = timeline.decision(timeline.hand_starts[hand] + 20, 1, 1)
        table = timeline.practice(position, 0).hand.table
        assert [player.hand for player in table.players] == [each.hand for each in timeline.table(position).players]


def test_a_move_under_other_house_rules_shows_but_bars_practice_after_it():
    record, place = with_unfunded_riichi(recorded(0, RiichiRules(), 4))
    timeline = Timeline(record)
    assert timeline.table(timeline.last).result == record.hands[0].result
    before = timeline.position_of(0, place)
    assert len(timeline.practice(before, 0).hand.events) == place
    for position in (before + 1, timeline.last):
        with pytest.raises(Refusal, match="Riichi needs 1,000 points"):
            timeline.practice(position, 0)


@both_rule_sets
def test_a_record_cut_off_anywhere_shows_up_to_there(rules):
    record = recorded(0, rules, 4)
    log = record.hands[0]
    for count in range(5, 30):
        timeline = Timeline(replace(record, hands=(replace(log, events=log.events[:count], decisions=()),)))
        assert timeline.table(timeline.last) == table_after(log.events[:count])
        assert [timeline.played(timeline.last, seat) for seat in SEATS] == [None] * 4
        moves = count - isinstance(log.events[count - 1], StickPaid)  # the stick waits for the claims
        assert tuple(timeline.practice(timeline.last, 0).hand.events[:moves]) == log.events[:moves]


def test_practice_seats_one_person_against_bots():
    assert practice_players(PLAYERS, 0) == PLAYERS
    assert practice_players(PLAYERS, 3) == (Participant("", "normal"), PLAYERS[1], PLAYERS[2], Participant(""))


def test_what_followed_a_hand_is_told_only_where_the_record_bears_it_out():
    record = recorded(0, YahooRules(), 3)
    first, _, third = record.hands
    assert Timeline(record).progress(0).next == record.hands[1].setup
    assert Timeline(replace(record, hands=(first, third))).progress(0) is None
    assert Timeline(replace(record, hands=(first,), stopped=True)).progress(0).reason == "stopped"
    whole = recorded(0, YahooRules(rounds=0), 9)
    assert Timeline(whole).progress(len(whole.hands) - 1).reason == "single_hand"
