"""Each why-not, warning and surprise, on an arranged wall."""

import re

import pytest

from mahjong_desktop.core.actions import Declare
from mahjong_desktop.core.events import Discarded, Melded
from mahjong_desktop.core.melds import chow_claims
from mahjong_desktop.core.text import LANGUAGES, set_language
from mahjong_desktop.core.tiles import Tile, notation, parse_tiles
from mahjong_desktop.game import table_after
from mahjong_desktop.learn import why
from mahjong_desktop.learn.book.articles import article_for
from mahjong_desktop.learn.overlay.preview import Preview
from mahjong_desktop.learn.payment_notes import evidence, payment_notes, rule_of, working
from mahjong_desktop.learn.warnings import warning
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.rules.yahoo.match import setup_for
from tests.rules.driver import Play, discard, staged
from tests.rules.riichi_table import NO_YAKU, PINFU, READY, play, win

YAHOO = YahooRules()
NAMES = ("A", "B", "C", "D")
SCATTERED = "147m258p369s1234z"


def worded(message):
    """In English, once it is seen to have a Japanese wording too. Runs of tiles are in notation."""
    for code in reversed(LANGUAGES):
        set_language(code)
        text = str(message)
    return re.sub(r"\(<.*?>,?\)", lambda run: notation(parse_tiles(re.sub("[(<>,)]", "", run[0]))), text)


def now(game, seat):
    return Preview(game.rules, game.table.view(seat), seat)


def at_offer(game, seat):
    """At the newest discard or kong, though play may have moved on unasked."""
    newest = max(place for place, event in enumerate(game.events) if isinstance(event, Discarded | Melded))
    return Preview(game.rules, table_after(game.events[: newest + 1]).view(seat), seat)


def told(hand, remark=None):
    remark = remark or why.obstacle(hand)
    assert article_for(hand.rules.name, remark.rule)
    return worded(remark.text), remark.points_at


def test_furiten_by_an_own_discard_points_at_that_discard():
    text, lit = told(at_offer(play(["", PINFU], "7z1s4s", ".*3"), 1))
    assert text.startswith("No win on 4s. Furiten: your wait 1s is among your own discards")
    assert lit.discards == (1,)


def test_furiten_by_a_discard_that_was_called_lights_it_in_the_meld():
    text, lit = told(at_offer(play(["", PINFU, "11s4s"], "7z1s", ".*2 2:111s 4s"), 1))
    assert "1s, which counts though it was called" in text
    assert (lit.discards, lit.kinds) == ((), 1 << 18)


def test_furiten_by_passing_points_at_the_tile_passed_and_ends_with_a_discard():
    game = play(["", PINFU], "77z1s4s66z", ".*4")
    text, lit = told(at_offer(game, 1))
    assert (text, lit.discards) == ("No win on 4s. Furiten until your next discard, because you let 1s go by.", (2,))
    assert now(game.run(".*2"), 1).furiten is None


def test_furiten_in_riichi_outlasts_a_discard():
    text, lit = told(at_offer(play(["", PINFU], "77z1s666z4s", ". .! .*5"), 1))
    assert "rest of the hand: you let 1s go by in riichi" in text
    assert lit.discards == (2,)


def test_no_yaku_on_a_discard():
    hand = at_offer(play(["", NO_YAKU], "2s", "."), 1)
    assert told(hand)[0].startswith("No win on 2s. Your hand is complete but has no yaku")
    assert "Declare riichi" in told(hand, why.no_yaku(hand))[0]


def test_no_yaku_on_a_draw_with_an_open_hand():
    game = play(["", "123m567m78p99s13s7z"], "9p666z2s", ". 1:789p 7z .*3 pass")
    text, lit = told(now(game, 1))
    assert text.startswith("No win on 2s. Your hand is complete but has no yaku")
    assert notation(lit.tiles) == "2s"


def test_a_hand_with_a_yaku_has_no_badge():
    hand = now(play(["", PINFU]), 1)
    assert (why.no_yaku(hand), hand.furiten, why.no_riichi(hand)) == (None, None, None)


@pytest.mark.parametrize(
    ("game", "reason", "lit"),
    [
        (lambda: play(["", "123m567m78p99s3s27z"], "9p666z2s", ". 1:789p 7z .*3 pass"), "closed hand", "789p"),
        (lambda: play(["", PINFU[:-3] + "3s7z"], "6z2s", ". pass", setup={"scores": (0, 900, 0, 0)}), "1,000", ""),
    ],
)
def test_riichi_is_unavailable(game, reason, lit):
    text, points_at = told(now(game(), 1))
    assert text.startswith("Riichi needs") and reason in text
    assert notation(points_at.tiles) == lit


def test_riichi_is_unavailable_near_the_end_of_the_wall():
    game = play(["", "", "", PINFU[:-3] + "3s7z"], "?" * 67 + "2s", ".*67 pass")
    assert "four tiles left" in told(now(game, 3))[0]


@pytest.mark.parametrize("start", [play, lambda *script: Play(YAHOO, *script)])
def test_a_chow_from_the_wrong_side_is_explained_only_if_it_would_help(start):
    text, lit = told(at_offer(start(["", "", "123m567m78p99s13s7z"], "9p", "."), 2))
    assert text == "You cannot make 789p. A run can be called only from the player on your left."
    assert (notation(lit.tiles), lit.discards) == ("78p", (0,))
    assert why.obstacle(at_offer(start(["", "", "123m567m78p99s13s7z"], "4m", "."), 2)) is None


def test_the_last_discard_cannot_be_called():
    game = play(["", "", "123m567m78p99s13s7z"], "?" * 69 + "9p", "...")
    assert "only to win" in told(at_offer(game, 2))[0]


def test_swap_calling_names_the_tiles():
    text, lit = told(now(play(["", "1234m258p369s567z"], "1m", ". 1:123m"), 1))
    assert text.startswith("You may not discard 14m this turn")
    assert notation(lit.tiles) == "14m"


def test_a_kan_that_would_change_the_waits_in_riichi():
    game = play(["1112m567p789p555z"], "7z666z1m", "7z! .*3 pass")
    assert "waits unchanged" in told(now(game, 0))[0]


def test_there_is_no_fifth_kan():
    script = "0:1111z 0:2222z 0:5555z 0:6666z . pass"
    hand = now(play(["1111222255556z", "7777z"], "6z9m", script, replacements="66z"), 1)
    assert why.obstacle(hand).text.values["reason"].key == "rules.illegal.fifth_kong"
    assert notation(told(hand)[1].tiles) == "7777z"


def test_a_tile_whose_call_would_leave_no_discard_completes_the_hand_so_the_win_is_what_is_explained():
    script = "2m 1:222m 9m . . 8m 1:888m 1s . . 3s 1:333s 9s . . 4p"
    game = play(["28m3s4p", "22889m1123p1339s"], "555666777z", script)
    hand = at_offer(game, 1)
    chow = Declare(chow_claims(hand.tiles, Tile("4p"), 0)[0])
    assert game.rules.why_not(hand.view, 1, chow).key == "rules.illegal.no_discard_left"
    assert why.obstacle(hand).rule == "no_yaku"


@pytest.mark.parametrize(("rules", "reason"), [(RiichiRules(), "concealed_kong_orphans"), (YAHOO, "concealed_kong")])
def test_a_concealed_kong_cannot_be_robbed(rules, reason):
    hand = at_offer(Play(rules, ["1111s", PINFU], script="0:1111s"), 1)
    assert why.obstacle(hand).text.values["reason"].key == f"rules.illegal.{reason}"
    assert told(hand)[1].kinds == 1 << Tile("1s").kind


def test_a_yahoo_hand_completed_by_a_call_cannot_win_at_once():
    assert "straight after a call" in told(now(Play(YAHOO, ["", PINFU], "1s", ". 1:123s"), 1))[0]


@pytest.mark.parametrize(
    ("rival", "claim", "reason"), [("11s", "111s", "West took the tile"), (PINFU, "win", "West won")]
)
def test_an_outranked_call(rival, claim, reason):
    game = play(["", "23s147m258p12567z", rival], "1s", ".")
    chow = game.sets(1)["123s"]
    game.submit(1, chow)
    game.submit(2, game.action(2, claim))
    assert told(now(game, 1), why.outranked(game.table.view(), 1, game.events[-1], chow))[0].startswith(reason)


def test_a_call_that_stands_is_not_outranked():
    game = play(["", "23s147m258p12567z"], "1s", ". 1:123s")
    assert why.outranked(game.table, 1, game.events[-1], game.decisions[-1].action) is None


def test_west_opening_is_explained_and_east_opening_is_not():
    game = Play(YAHOO, setup=setup_for(1, (0, 0, 0, 0)))
    assert told(now(game, 0), why.odd_opener(game.table, 0))[0].startswith("West opens this hand")
    assert why.odd_opener(Play(YAHOO).table, 0) is None


# Warnings


def call_warning(tiles, offered, called, start=play):
    game = start(["", tiles], offered, ".")
    return warning(now(game, 1), game.sets(1)[called])


def test_a_call_that_leaves_no_yaku_is_warned_of():
    assert worded(call_warning("123m1378p34599s4z", "9p", "789p")).startswith("Calling 789p opens your hand")


def test_a_second_call_that_spoils_the_yaku_is_warned_of():
    game = play(["", "234m23678p3455s7z"], "5s66z1p", ". 1:555s 7z .*3")
    assert "gives up the yaku" in worded(warning(now(game, 1), game.sets(1)["123p"]))


@pytest.mark.parametrize(
    ("tiles", "offered", "called"),
    [
        ("123m1378p3499s77z", "7z", "777z"),
        ("123m1378p3499s77z", "9p", "789p"),  # a pair of dragons to come
        ("234m2467p3488s9m", "8p", "678p"),  # all simples
        ("1235678m9p11224z", "9m", "789m"),  # half flush
        ("123m12p123s4599m7z", "3p", "123p"),  # three-suit runs
        ("11m99p2288s777s46z", "1m", "111m"),  # all triplets
    ],
)
def test_a_sound_call_is_not_warned_of(tiles, offered, called):
    assert call_warning(tiles, offered, called) is None


def test_yahoo_needs_no_yaku_and_has_no_furiten():
    assert call_warning("123m1378p34599s4z", "9p", "789p", lambda *script: Play(YAHOO, *script)) is None
    assert warning(now(Play(YAHOO, [PINFU], "1s"), 0), discard("1s")) is None


def test_a_late_call_for_a_ready_hand_is_not_warned_of():
    game = play(["", "123m1378p34599s4z"], "?" * 60 + "9p", ".*61")
    assert warning(now(game, 1), game.sets(1)["789p"]) is None


def test_a_discard_that_causes_furiten_is_warned_of_once_and_a_better_one_is_named():
    game = play(["123m567m789p99s35s"], "1s666z2s777z4z", ".*4 pass")
    text = worded(warning(now(game, 0), discard("5s")))
    assert text.startswith("Discarding 5s leaves you furiten: you would wait on")
    assert "1s is among your own discards" in text
    assert text.endswith("Discarding 2s leaves you ready without furiten.")
    assert warning(now(game, 0), discard("2s", drawn=True)) is None
    assert warning(now(game.run("5s .*3 pass"), 0), discard("4z", drawn=True)) is None


# The result


def notes(game):
    found = payment_notes(game.rules, game.table, NAMES)
    assert all(map(worded, found))
    return {note.key.removeprefix("why.note."): note.values for note in found}


def workings(game):
    scores = {hand.seat: hand.score for hand in game.result.hands if hand.score}
    assert all(article_for(game.rules.name, rule_of(paid)) for paid in game.result.transfers)
    return [(worded(working(paid, game.table, scores)), paid.amount) for paid in game.result.transfers]


def test_a_yahoo_loser_who_gains_more_than_the_winner():
    game = Play(YAHOO, [SCATTERED, PINFU, "555666777z258p9m", SCATTERED], "1s", ". 1:win")
    assert game.changes[2] > game.changes[1] > 0
    assert next(iter(notes(game).items())) == ("loser_gains_more", {"name": "C", "winner": "B"})
    assert ("Difference of scores: (192 − 0) × 2 for East", 384) in workings(game)
    assert ("Score of 40 × 2 for East", 80) in workings(game)
    assert "discarder_no_extra" in notes(game)


def test_yahoo_gives_the_win_to_the_first_claim_and_the_doubling_to_east():
    game = Play(YAHOO, ["", *READY[:2]], "1s", ". 2,3:win", setup=setup_for(1, (0, 0, 0, 0)))
    assert notes(game)["first_claim"] == {"name": "D", "winner": "C"}
    assert notes(game)["east_doubles"] == {"east": "D", "opener": "B"}


def test_the_yahoo_limit_comes_before_the_doubling():
    assert "limit_first" in notes(staged(YAHOO, "123789m5566z", "5z", "777z", bonus="6f"))


def test_a_double_ron_with_counters_and_sticks():
    game = play(["", *READY[:2]], "1s", ". 1,2:win", setup={"counters": 2, "sticks": 1})
    assert notes(game) == {"first_winner": {"name": "B"}}
    assert workings(game)[:3] == [
        ("Ron: 240 × 4 = 960, rounded up", 1000),
        ("2 counters × 300", 600),
        ("1 riichi stick of 1,000", 1000),
    ]


def test_liability_the_dealer_and_sticks():
    assert notes(win("123m9p", "9p", "555z 666z 777z@3", by="draw"))["liability"] == {"name": "D"}
    assert notes(win(PINFU, "1s", riichi=True, by="draw")).keys() == {"dealer_pays", "own_stick"}
    assert notes(play([PINFU], "7z1s", ".*2 0:win")).keys() == {"dealer_wins"}
    assert notes(play(READY[:2], "1s", "1s! 1:win")) == {"stick_unpaid": {"name": "A"}}


def test_exhaustive_draws():
    far = ["147m258p369s1234z", "258m369p147s1567z", "369m147p258s2567z", "147m258p369s1234z"]
    assert notes(play(far, script="...", indicators="9m", ura_indicators="9m")) == {"none_ready": {}}
    assert notes(play(READY, script="...")) == {"all_ready": {}}
    game = play([PINFU, *far[1:]], script=".! ...")
    assert notes(game) == {"sticks_stay": {"count": 1}}
    assert workings(game) == [("Not ready: 3,000 ÷ 3", 1000)] * 3


def test_an_abortive_draw_shows_the_tiles_that_caused_it():
    winds = play(draws="2222z", script=".*4")
    assert [(seat, notation(tiles)) for seat, tiles in evidence(winds.table)] == [(seat, "2z") for seat in range(4)]
    hands = ["1111m2222p", "3333s4444m"]
    kongs = play(hands, "77z", "0:1111m 0:2222p . 1:3333s 1:4444m . pass", replacements="5566z")
    assert [(seat, notation(tiles)) for seat, tiles in evidence(kongs.table)] == [(0, "1111m2222p"), (1, "3333s4444m")]
