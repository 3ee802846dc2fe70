import json
import random

import pytest
from msgspec.structs import replace

from mahjong_desktop.core.events import HandEnded
from mahjong_desktop.game import Hand, Match, table_after
from mahjong_desktop.records.files import export, read_text
from mahjong_desktop.records.native import Record
from mahjong_desktop.records.replay import replay
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.lockstep import walls
from tests.records.matches import PLAYERS, play_out, rare, recorded


def assert_survives(record, format):
    data = export(record, format)
    [back] = read_text(data.decode())
    assert back.rules == record.rules
    assert [player.name for player in back.players] == [player.name for player in record.players]
    assert [hand.events for hand in back.hands] == [hand.events for hand in record.hands]
    for hand in back.hands:
        assert tuple(Hand(back.rules, hand.setup, hand.wall, hand.decisions).events) == hand.events
    assert export(back, format) == data
    assert Record.from_bytes(back.to_bytes()) == back


@pytest.mark.parametrize("rules", [RiichiRules(), YahooRules(), YahooRules(rounds=0, limit=99, bonus_tiles=False)])
def test_a_native_record_comes_back_the_same(rules, sample):
    for seed in range(sample(2, 100)):
        record = recorded(seed, rules, 8)
        assert Record.from_bytes(record.to_bytes()) == record
        assert all(replay(rules, hand).agrees for hand in record.hands)


@pytest.mark.parametrize("rules", [RiichiRules(), YahooRules()])
def test_a_match_saved_at_any_point_goes_on_from_there(rules):
    match, rng = Match(rules, 5), random.Random(5)
    while match.hand.prompts:
        [back] = read_text(export(Record.of_match(match, PLAYERS), "native").decode())
        assert Match(back.rules, back.seed, back.hands).hand.prompts == match.hand.prompts
        play_out(match.hand, rng, len(match.hand.decisions) + 1)


@pytest.mark.parametrize("format", ["tenhou", "mjai"])
@pytest.mark.parametrize("rules", [RiichiRules(), RiichiRules(rounds=1, red_fives=False)])
def test_whole_matches_survive(format, rules, sample):
    for seed in range(sample(2, 100)):
        assert_survives(recorded(seed, rules), format)


@pytest.mark.parametrize("scene", walls.SCENES)
def test_rare_hands_survive(scene, sample):
    for format in ("tenhou", "mjai"):
        assert_survives(rare(scene, sample(8, 150)), format)


@pytest.mark.parametrize("format", ["tenhou", "mjai"])
def test_a_hand_cut_off_anywhere_keeps_its_moves(format):
    whole = rare("four_kongs", 3)
    hand = whole.hands[0]
    for length in range(len(hand.decisions)):
        part = Hand(whole.rules, hand.setup, hand.wall, hand.decisions[:length]).log()
        [back] = read_text(export(replace(whole, hands=(part,)), format).decode())
        assert back.hands[0].events == part.events
        assert replay(back.rules, back.hands[0]).reason.key == "records.differs.cut_off"


def exported_records(sample):
    return [recorded(seed) for seed in range(sample(2, 50))] + [rare(name, sample(8, 40)) for name in walls.SCENES]


def test_jansou_reads_the_tenhou_export_and_plays_it_through_its_own_engine(sample):
    reader, engine = pytest.importorskip("jansou.io.tenhou_json"), pytest.importorskip("jansou.io.replay")
    for record in exported_records(sample):
        # It plays by Tenhou's rules, under which a closed kan cannot be robbed.
        tables = {hand: table_after(hand.events) for hand in record.hands}
        hands = [hand for hand, t in tables.items() if not (t.offer and t.offer.kong and not t.offer.kong.is_open)]
        if not hands:
            continue
        game = reader.parse_tenhou_json(export(replace(record, hands=tuple(hands)), "tenhou"))
        for theirs, hand in zip(game.rounds, hands, strict=True):
            assert [type(event).__name__ for event in theirs.events].count("Discard") == tables[hand].discards
            shares = [win.deltas for win in theirs.outcome] if hand.result.winners else [theirs.outcome.deltas]
            assert [sum(share[seat] for share in shares if share) for seat in range(4)] == hand.result.changes
        assert len(list(engine.replay_paifu(game))) >= sum(tables[hand].discards for hand in hands)


def test_riichienv_reads_the_mjai_export_and_follows_it(sample, save):
    riichienv = pytest.importorskip("riichienv")
    for record in exported_records(sample):
        rounds = riichienv.MjaiReplay.from_jsonl(save(export(record, "mjai")), rule="mjsoul").take_kyokus()
        for theirs, hand in zip(rounds, record.hands, strict=True):
            table = table_after(hand.events)
            assert len(list(theirs.steps(skip_single_action=False))) >= table.discards
            assert [win.seat for win in theirs.take_win_result_contexts()] == hand.result.winners
            if record.seed is not None:  # it takes the next hand's scores for the last one's, so only in a match
                assert tuple(theirs.end_scores) == table.scores


def test_logs_that_riichienv_writes_agree(sample, check):
    riichienv = pytest.importorskip("riichienv")
    eager = [getattr(riichienv.ActionType, name) for name in ("RON", "TSUMO", "RIICHI", "ANKAN", "KAKAN", "DAIMINKAN")]
    for seed in range(sample(2, 200)):
        rng = random.Random(seed)
        env = riichienv.RiichiEnv("4p-red-east", seed=seed, rule=riichienv.GameRule.default_mjsoul())
        seen = env.reset()
        while not env.done():
            menus = {seat: each.legal_actions() for seat, each in seen.items()}
            wanted = {seat: [a for a in menu if a.action_type in eager] or menu for seat, menu in menus.items()}
            seen = env.step({seat: rng.choice(menu) for seat, menu in wanted.items()})
        status, lines = check(json.dumps(env.mjai_log))
        starts = [event["scores"] for event in env.mjai_log if event["type"] == "start_kyoku"]
        assert (status, [line["scores"] for line in lines[:-1]]) == (0, starts[1:])


def test_the_rare_hands_do_include_rare_endings():
    results = [hand.events[-1] for scene in walls.SCENES for hand in rare(scene, 8).hands]
    assert all(isinstance(result, HandEnded) for result in results)
    assert len({result.ending for result in results}) >= 6
    assert any(len(result.winners) > 1 for result in results)
