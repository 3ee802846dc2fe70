import pygame
import pytest

from mahjong_desktop.core.text import LANGUAGES
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.learn.book.articles import articles
from mahjong_desktop.learn.draft import read_draft
from mahjong_desktop.rules import DEFAULT_RULES
from tests.ui.audit import faults
from tests.ui.driver import Driver
from tests.ui.test_rule_book import lit_tiles, tab_to

FULLEST = "1z [2222m] (9999p) [3333s] (7777z) +1z 12345678f dora 1m8p2s6z4z"


@pytest.fixture
def calculator(driver):
    driver.click("calculator")
    return driver


def retype(driver, key, text):
    driver.click(key)
    driver.press(pygame.K_END)
    for _ in driver.app.ui.targets.typing.entry.get_text():
        driver.press(pygame.K_BACKSPACE)
    driver.type(text)


def pick(driver, place, tiles):
    driver.click(("place", place))
    for tile in parse_tiles(tiles):
        driver.click(("pick", tile.name))


def totals(driver):
    return [verdict.score and verdict.score.total for verdict in driver.scene.comparison.verdicts]


def said(driver):
    return " ".join(driver.texts())


def test_a_clicked_hand_is_scored_under_both_rule_sets(calculator):
    pick(calculator, "pong", "7z")
    pick(calculator, "concealed", "234678p2355s 1s 6f")
    assert calculator.scene.text == "234678p2355s [777z] +1s 6f"
    assert totals(calculator) == [112, 1000]
    pick(calculator, "indicators", "6z")
    assert totals(calculator) == [112, 7700]
    calculator.click(("seat_wind", 0))
    retype(calculator, "counters", "2")
    assert totals(calculator) == [56, 11600] and "12,200 in all" in calculator.texts()


@pytest.mark.parametrize(
    "text",
    ["234678p2355s [777z] +1s 6f", "２３４６７８Ｐ２３５５ｓ「７７７ｚ」＋１ｓ　６ｆ", "6f, [777z] 678p 234p 55s 231s"],
)
def test_a_hand_may_be_typed_in_any_order_or_width(calculator, text):
    calculator.type(text)
    assert totals(calculator) == [112, 1000]


def test_every_example_in_the_book_survives_being_written_and_read_again():
    for article in (each for name in DEFAULT_RULES for each in articles(name) if each.hand):
        assert read_draft(read_draft(article.hand).text) == read_draft(article.hand)


def test_what_only_one_rule_set_has_is_left_out_of_the_other(calculator):
    calculator.type("123m067p45999s33z +6s 1f")
    assert totals(calculator) == [32, None] and "has no yaku" in said(calculator)
    calculator.click("riichi")
    assert totals(calculator) == [32, 2600]


def test_a_hand_with_no_winning_tile_shows_its_waits_and_its_yahoo_score(calculator):
    calculator.type("234678p2355s [777z] 6f")
    assert totals(calculator) == [32, None]
    assert [verdict.waits for verdict in calculator.scene.comparison.verdicts] == [parse_tiles("14s")] * 2


def test_a_line_lights_its_tiles_and_opens_its_own_rule_sets_article(calculator):
    calculator.type("13m456p22789s [777z] +2m")
    scene = calculator.scene
    for verdict in scene.comparison.verdicts:
        line = (verdict.rules.name, [each.rule for each in verdict.score.lines].index("closed_wait"))
        calculator.hover(line)
        assert lit_tiles(calculator) == "1m 2m 3m"
        calculator.click(line)
        assert (calculator.scene.article.rule_set, calculator.scene.article.id) == (verdict.rules.name, "closed_wait")
        calculator.press(pygame.K_ESCAPE)
    assert calculator.scene is scene


def test_a_line_earned_by_the_whole_hand_lights_all_of_it(calculator):
    calculator.type("234m567p34666s88s +5s")
    calculator.hover(("riichi", 0))
    assert len(lit_tiles(calculator).split()) == 14


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("123x", "is not a tile"),
        ("123m45", "45 has no suit"),
        ("189z", "honours run from 1z to 7z"),
        ("11111m234p567s88s +8s", "is used 5 times"),
        ("11111m", "is used 5 times"),
        ("123456789m123456p", "Wrong tile count"),
        ("123m456p789s1z [135m] +1z", "is not a chow"),
        ("123m [777z", "has no partner"),
        ("123m dora", "needs a tile after it"),
        ("123m456p789s1122z +12z", "one tile"),
        ("1" * 150 + "m", "more than any hand holds"),
        ("{0} <b>", "is not a tile"),
    ],
)
def test_bad_text_gets_its_reason_and_stays_as_typed(calculator, text, sentence):
    calculator.type(text)
    assert sentence in said(calculator) and totals(calculator) == []
    assert calculator.scene.text == text and faults(calculator) == []


def test_a_click_does_not_overwrite_text_that_cannot_be_read(calculator):
    calculator.type("123m456p78")
    calculator.click(("pick", "1z"))
    assert calculator.scene.text == "123m456p78" and said(calculator).count("78 has no suit") == 1


def test_a_refused_click_changes_nothing_and_clear_can_be_undone(calculator):
    pick(calculator, "concealed", "11111m")
    assert calculator.scene.text == "1111m" and "only four copies" in said(calculator)
    pick(calculator, "chow", "1z")
    assert calculator.scene.text == "1111m" and "do not make runs" in said(calculator)
    calculator.click(("concealed", 0))
    calculator.click("clear")
    calculator.click("undo")
    assert calculator.scene.text == "111m"


def test_a_set_is_taken_from_a_full_hand(calculator):
    calculator.type("234678p2355s777z +1s")
    pick(calculator, "pong", "7z")
    assert calculator.scene.text == "234678p2355s [777z] +1s"


def test_contradictory_circumstances_are_named(calculator):
    calculator.click("sample")
    calculator.click("self_drawn")
    calculator.click("robbed_kong")
    assert "These contradict each other" in said(calculator)


def test_the_keyboard_alone_picks_tiles_and_carries_a_score_to_the_settlement(calculator):
    calculator.type("234678p2355s [777z] 6f")
    tab_to(calculator, ("pick", "1p"))
    calculator.press(pygame.K_DOWN)
    calculator.press(pygame.K_RETURN)
    assert totals(calculator) == [112, 1000]
    tab_to(calculator, "settle")
    calculator.press(pygame.K_RETURN)
    assert {"+448", "−224", "−112"} <= {*calculator.texts()}


def settle(driver, scores, winner):
    driver.click(("tab", "settlement"))
    driver.click(("winner", winner))
    driver.click(("score", 0))
    for score in scores:
        driver.type(score)
        driver.press(pygame.K_RETURN)


@pytest.mark.parametrize(
    ("scores", "winner", "shown"),
    [
        (["100", "20", "10", "4"], 0, ["+600", "−174", "−204", "−222"]),
        (["２０", " 100", "10", "4"], 1, ["−148", "+400", "−114", "−138"]),
        (["1,216", "0", "0", "0"], 0, ["+3,000", "−1,000", "capped at 500"]),
        (["100", "-4", "0", "0"], 0, ["South's score must be a whole number, 0 or more, not “-4”."]),
        (["8", "40", "0", "0"], 0, ["East is marked as the winner, and a winning hand scores at least 20."]),
    ],
)
def test_four_scores_are_settled_or_refused(calculator, scores, winner, shown):
    settle(calculator, scores, winner)
    assert {*shown} <= {*calculator.texts()}
    assert calculator.scene.settlement.scores == scores


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_or_overlapping(language):
    with Driver(language=language) as driver:
        driver.click("calculator")
        assert faults(driver) == []
        driver.click("sample")
        assert faults(driver) == []
        retype(driver, "limit", "65536")
        retype(driver, "notation", FULLEST)
        driver.click("replacement")
        assert totals(driver) == [65536, 32000] and faults(driver) == []
        settle(driver, ["999999", "70000", "30000", "4"], 0)
        assert faults(driver) == []
