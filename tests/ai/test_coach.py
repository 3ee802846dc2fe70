import re
from functools import cache

import pytest

from mahjong_desktop.ai.advice import Term
from mahjong_desktop.ai.bots import choose
from mahjong_desktop.ai.coach import advice_for, advise, cost, dangers, deciding_part, is_as_good, leads, reason
from mahjong_desktop.core.actions import PASS, WIN
from mahjong_desktop.core.text import LANGUAGES, set_language
from mahjong_desktop.core.tiles import Tile
from tests.ai.games import RIICHI, YAHOO, played, positions
from tests.rules.driver import Play, discard

# Which part of the gap each reason speaks of.
PARTS = {
    "speed": "furiten yaku riichi_for_yaku push nearer ready useful wait stay_quiet likelier little_likelier",
    "value": "value little_value riichi_value pass_value",
    Term.DANGER: "call_danger kong_avoids cheaper_loss safe safer safe_far safer_far safe_small safer_small later "
    "safer_there let_win",
    Term.LATER: "push_too_dear free_to_fold riichi_pressure kong_helps_others keep_safe later",
    "growth": "keep growth",
    Term.READY: "ready_at_draw",
    Term.HELD: "held",
}

CLAIMS = {
    "ready": lambda best, other: best.shanten == 0 < other.shanten,
    "nearer": lambda best, other: 0 < best.shanten < other.shanten,
    "useful": lambda best, other: best.useful_copies > other.useful_copies and best.win > other.win,
    "wait": lambda best, other: best.shanten == 0 and best.useful_copies > other.useful_copies,
    "likelier": lambda best, other: best.win > other.win,
    "little_likelier": lambda best, other: best.win > other.win,
    "keep": lambda best, other: best.win > other.win,
    "push": lambda best, other: best.danger > other.danger and best.win > other.win,
    "value": lambda best, other: best.points > other.points,
    "safer": lambda best, other: best.danger < other.danger,
    "safe_far": lambda best, other: best.nearest > 0 and best.danger_from[other.threat.seat] == 0,
    "push_too_dear": lambda best, other: best.win < other.win,
    "held": lambda best, other: best.consolation > other.consolation,
}


@cache
def rankings(rules):
    found = []
    for hand, seat, _ in positions(rules, played(rules), every=3):
        view, menu = hand.table.view(seat), hand.prompts[seat]
        found.append((view, seat, menu, advise(rules, view, seat, menu)))
    return found


def pairs(rules):
    return [(best, other) for *_, (best, *others) in rankings(rules) if best.action != WIN for other in others]


def ranking(hand, seat):
    return advise(hand.rules, hand.table.view(seat), seat, hand.prompts[seat])


def against(hand, seat, action):
    ranked = ranking(hand, seat)
    return str(reason(ranked[0], advice_for(ranked, action)))


@pytest.mark.parametrize("rules", [RIICHI, YAHOO], ids=["riichi", "yahoo"])
class TestRealPositions:
    def test_every_choice_is_ranked_and_the_first_is_the_hard_bots(self, rules):
        for view, seat, menu, ranked in rankings(rules)[::3]:
            assert ranked[0].action == choose("hard", rules, view, seat, menu)
            assert min(cost(ranked, action) for action in menu) == 0
            assert all(0 <= advice.win <= 1 and 0 <= advice.danger < 1 for advice in ranked)

    def test_the_parts_add_up_to_the_gap(self, rules):
        assert len(pairs(rules)) > 300
        for best, other in pairs(rules):
            assert sum(leads(best, other).values()) == pytest.approx(best.value - other.value, abs=1e-6)

    def test_the_reason_is_about_the_largest_part(self, rules):
        seen = set()
        for best, other in pairs(rules):
            key = reason(best, other).key.removeprefix("coach.reason.")
            if key == "place_no_win":
                assert min(best.edge, other.edge) < 0
            elif key.startswith("place"):
                assert other.plain_value > best.plain_value
            elif key != "level":
                assert key in PARTS[deciding_part(best, other)].split()
                assert rules is RIICHI or not re.search("yaku|riichi|furiten|at_draw|free_to_fold", key)
                seen.add(key)
        assert len(seen) >= 8

    def test_what_a_reason_says_is_true_of_the_two_choices(self, rules):
        checked = set()
        for best, other in pairs(rules):
            key = reason(best, other).key.removeprefix("coach.reason.")
            if key in CLAIMS:
                assert CLAIMS[key](best, other), key
                checked.add(key)
        assert len(checked) >= 6

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_a_reason_is_one_sentence(self, rules, language):
        set_language(language)
        for best, other in pairs(rules):
            assert re.fullmatch(r"([^.。{}]|(?<=\d)\.(?=\d)){8,100}[.。]", str(reason(best, other)))


def test_useful_tiles_are_counted():
    hand = Play(RIICHI, ["123m456p99p346s78m"], "1z", indicators="3z")
    best = ranking(hand, 0)[0]
    assert (best.shanten, [(tile.name, left) for tile, left in best.useful]) == (
        1,
        [("6m", 4), ("9m", 4), ("2s", 4), ("5s", 4)],
    )
    assert against(hand, 0, discard("3s")) == "Keeps 16 useful tiles against 12."


@pytest.mark.parametrize("rules", [RIICHI, YAHOO], ids=["riichi", "yahoo"])
def test_nothing_can_be_won_after_the_last_discard(rules):
    hand = Play(rules, ["123m456m789p23s99s", "123p456p789m78s11s", "234m567m345p45s88s", "345m678m678p67s22z"])
    while hand.table.live:
        hand.run(". pass")
    ranked = ranking(hand, hand.table.turn)
    assert {advice.win for advice in ranked if advice.action != WIN} == {0}


def test_under_yahoo_a_losing_score_counts_only_while_somebody_may_win():
    hand = Play(YAHOO, ["555z666z159m159p1s"], "9s")
    early = ranking(hand, 0)[0]
    while hand.table.live > 3 or hand.table.turn:
        hand.run(". pass")
    late = ranking(hand, 0)[0]
    assert early.consolation > 50 and late.consolation > 50
    assert late.terms[Term.HELD] < early.terms[Term.HELD] / 2


def test_like_tiles_are_ranked_alike_where_the_search_runs_out():
    hand = Play(YAHOO, ["2367m4p1567s1123z"], "4z")
    ranked = ranking(hand, 0)
    assert {advice.action.tile.name for advice in ranked[:3]} == {"2z", "3z", "4z"}
    assert all(is_as_good(ranked, advice.action) for advice in ranked[:3])


@pytest.mark.parametrize("rules", [RIICHI, YAHOO], ids=["riichi", "yahoo"])
def test_a_step_back_keeps_a_fair_part_of_the_chance_of_winning(rules):
    ranked = ranking(Play(rules, ["2378m45p11567s23z"], "4z", indicators="9p" * (rules is RIICHI)), 0)
    assert 0.25 < advice_for(ranked, discard("8m")).win / ranked[0].win < 0.85


def test_folding_names_the_threat():
    hand = Play(RIICHI, ["123m456m789p23s99s", "257m2458p3457s11z"], "4s9m", ".! pass", indicators="3z")
    assert against(hand, 1, discard("5p")) == "Safe against East's riichi, and your hand is too far to push."
    risks = dangers(RIICHI, hand.table.view(1), 1)
    assert risks[Tile("4s")] < 0.001 < risks[Tile("1z")] < risks[Tile("5p")]
    set_language("ja")
    assert against(hand, 1, discard("5p")) == "押すには手が遠いので、東家のリーチに通る牌を切ります。"


def test_a_claim_without_a_yaku_is_explained():
    hand = Play(RIICHI, ["", "23m789m456p78s99s4z"], "1m", ".")
    assert ranking(hand, 1)[0].action == PASS
    assert against(hand, 1, hand.action(1, "123m")) == "Keeps a yaku within reach, which you need to win on a discard."


def test_riichi_is_explained_by_what_it_adds():
    hand = Play(RIICHI, ["123m456m789p23s99s"], "1z", indicators="3z")
    found = re.fullmatch(
        r"Riichi raises the win from about ([\d,]+) to ([\d,]+)\.", against(hand, 0, discard("1z", drawn=True))
    )
    quiet, declared = (int(number.replace(",", "")) for number in found.groups())
    assert 1500 <= quiet <= 3000 and 2900 < declared < 8000
