"""The overlay, the waits strip, remarks and warnings, through the window."""

import pygame
import pytest

from mahjong_desktop.core.actions import PASS, WIN, Discard
from mahjong_desktop.core.tiles import Tile, notation
from mahjong_desktop.game import Match
from mahjong_desktop.learn.book.articles import article_for
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.rules.yahoo.match import setup_for
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.panels.overlay import unfinished
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.result import ResultScene
from tests.rules.driver import Play
from tests.rules.riichi_table import PINFU, READY
from tests.ui import positions
from tests.ui.audit import faults
from tests.ui.driver import Driver
from tests.ui.positions import RIICHI, YAHOO, sit

TWO_PEOPLE = ("human", "human", "easy", "easy")


def words(driver):
    return " ".join(" ".join(driver.texts()).split())


def lit(driver):
    """What the next frame marks on the table."""
    seen, board = [], driver.scene.board
    draw = board.draw_tiles
    board.draw_tiles = lambda ui, emphasis: (seen.append(emphasis.highlight), draw(ui, emphasis))
    driver.redraw()
    driver.redraw()
    del board.draw_tiles
    return seen[-1]


@pytest.fixture
def opened(monkeypatch):
    """The articles that the rule book is asked for."""
    asked = []
    monkeypatch.setattr(routes, "show_rules", lambda app, rules, rule: asked.append(article_for(rules.name, rule).id))
    return asked


def test_hovering_a_discard_changes_the_overlay_and_marks_the_groups(driver):
    positions.ready(driver)
    assert {"Ready", "2,900", "3,900", "5,800", "7,800", "+12,300"} <= set(driver.texts())
    assert " ".join(map(notation, lit(driver).groups)) == "234m 067p 234s 23p 88s"
    positions.hover_tile(driver, "2m")
    assert "1 tile from ready" in driver.texts() and "2,900" not in driver.texts()


def test_a_value_can_be_picked_and_its_lines_light_tiles_and_open_the_rule_book(driver):
    positions.ready(driver)
    driver.click(("value", Tile("1p"), (True, True)))
    assert "Ready hand · Riichi" in driver.texts() and "rounded up to 2,600" in words(driver)
    driver.hover(("line", 3))
    assert notation(lit(driver).tiles) == "0p"
    table = driver.scene
    driver.click(("line", 3))
    assert driver.scene is not table and "Red fives" in driver.texts()


@pytest.mark.parametrize("position", [positions.furiten, positions.yahoo_ready, positions.yahoo_early, positions.early])
def test_every_row_opens_an_article(driver, opened, position):
    position(driver)
    rows = ("line", "earned", "goal", "step", "payment", "alert", "badge", "total", "losing")
    targets = [
        t for t in driver.app.ui.targets.all if (t.key[1][0] if isinstance(t.key[1], tuple) else t.key[1]) in rows
    ]
    for target in targets:
        target.click()
    assert len(opened) == len(targets) >= 5


def test_hovering_a_call_shows_what_it_gains_and_gives_up(driver):
    positions.dragon_pon(driver)
    texts = driver.texts()
    assert texts.index("YOU GAIN") < texts.index("Red dragon · Chun") < texts.index("YOU GIVE UP")
    assert texts.index("YOU GIVE UP") < texts.index("Ready hand · Riichi") < texts.index("2 → 1 han")


def test_the_waits_and_badges_stay_when_the_panel_is_hidden(driver):
    positions.furiten(driver)
    driver.press(pygame.K_o)
    positions.hover_tile(driver, "9m")
    assert {"Furiten", "3 left", "– / 2,100"} <= set(driver.texts()) and "Waits" not in driver.texts()
    assert lit(driver).discards == (0,)
    driver.hover(("badge", "furiten"))
    assert "is among your own discards" in words(driver)


def test_a_warning_can_be_heeded_overruled_or_turned_off(driver):
    positions.tempting_chi(driver)
    session, chi = driver.scene.session, positions.call(driver, "789p")
    assert "No yaku" in driver.texts()
    driver.click((session.revision, chi))
    assert isinstance(driver.scene, ConfirmScene) and "opens your hand" in words(driver)
    driver.click("no")
    assert session.shown.players[0].melds == ()
    driver.act(chi)
    assert session.shown.players[0].melds == (chi.meld,)
    driver.press(pygame.K_u)
    driver.app.settings.warnings = False
    driver.click((session.revision, chi))
    assert session.shown.players[0].melds == (chi.meld,)


def test_a_discard_that_causes_furiten_asks_first(driver):
    positions.furiten(driver)
    driver.double_click(driver.tile_key(Discard(Tile("9m"))))
    assert isinstance(driver.scene, ConfirmScene) and "leaves you furiten" in words(driver)


def test_a_win_that_furiten_forbids_is_explained_until_the_next_move(driver):
    session = sit(driver, Play(RIICHI, [PINFU, "4s"], "1s7z666z"))
    session._choose = lambda level, rules, view, seat, menu: PASS if PASS in menu else first_of(menu, "4s")
    driver.scene.submit(Discard(Tile("1s")))
    driver.until(lambda: session.prompt)
    assert "No win on" in words(driver) and lit(driver).discards[-1] == 0
    driver.pass_or_discard()
    assert "No win on" not in words(driver)


def first_of(menu, tile):
    return next((action for action in menu if isinstance(action, Discard) and action.tile is Tile(tile)), menu[-1])


def test_west_opening_is_explained_and_can_be_dismissed(driver):
    sit(driver, Play(YAHOO, setup=setup_for(1, (0, 0, 0, 0))), ("easy", "human", "easy", "easy"))
    assert "West opens this hand" in words(driver)
    driver.click("dismiss")
    assert "West opens" not in words(driver)


@pytest.mark.parametrize("hidden", [False, True])
def test_an_outranked_call_is_explained_to_its_caller_alone(driver, hidden):
    play = Play(RIICHI, ["", "23s147m258p12567z", "11s147m369p12567z"], "1s", ".")
    session = sit(driver, play, ("easy", "human", "human", "easy"), hidden=hidden)
    claims = {1: play.sets(1)["123s"], 2: play.sets(2)["111s"]}
    driver.app.settings.warnings = False
    told = set()
    while len(session.shown.players[1].river) < 1:
        if hidden and session.may_call(2) and claims:
            session.call(1), session.call(2)
        driver.until(lambda: session.prompt or driver.handing_to is not None)
        if not session.prompt:
            assert "took the tile" not in words(driver)
            driver.click(("reveal", driver.handing_to))
        seat = session.prompt.seat
        told |= {seat} if "West took the tile" in words(driver) else set()
        driver.act(claims.pop(seat)) if seat in claims else driver.pass_or_discard()
    assert told == {1}


def test_in_hot_seat_a_remark_keeps_clear_of_the_bottom_row(driver):
    sit(driver, Play(RIICHI, ["1234m258p369s567z"], "777z1m", ".*4 0:123m"), TWO_PEOPLE)
    assert "swap-calling" in words(driver) and faults(driver) == []


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("position", [positions.hot_seat_furiten, positions.hot_seat_hint])
def test_with_no_room_beside_the_buttons_a_remark_covers_the_switches_and_no_tile(position, language):
    with Driver(language=language) as driver:
        position(driver)
        assert "auto_win" not in driver.keys() and faults(driver) == []
        driver.click("dismiss")
        driver.frame()
        assert "auto_win" in driver.keys()


def picture(driver):
    driver.redraw()
    return pygame.image.tobytes(driver.app.ui.surface, "RGB")


def test_the_screen_is_the_same_whatever_the_hidden_tiles(driver):
    pictures = set()
    for seed in (1, 2):
        sit(driver, Play(RIICHI, ["234m23067p23488s"], "9m", indicators="1z", seed=seed))
        positions.hover_tile(driver, "9m")
        pictures.add(picture(driver))
        driver.app.close_all_but_first()
    assert len(pictures) == 1


def test_nothing_of_a_hand_stays_on_screen_once_it_is_hidden(driver):
    pictures = set()
    for tiles in (PINFU, "123m567m789p99s13s"):
        sit(driver, Play(RIICHI, [tiles], "7z", indicators="1z"), TWO_PEOPLE, hidden=True)
        driver.press(pygame.K_SPACE)
        assert "Ready" in driver.texts()
        driver.press(pygame.K_v)
        pictures.add(picture(driver))
        driver.app.close_all_but_first()
    assert len(pictures) == 1


def test_a_furiten_mark_does_not_outlive_the_hand_by_a_frame(driver):
    sit(driver, Play(RIICHI, [PINFU], "1s777z6z", ".*4 pass"), ("human", "easy", "human", "easy"), hidden=True)
    driver.click(("reveal", 0))
    driver.act(PASS)
    driver.until(lambda: driver.scene.session.prompt)
    positions.hover_tile(driver, "6z")
    assert lit(driver).discards == (0,)
    seen = []
    driver.scene.board.draw_tiles = lambda ui, emphasis: seen.append(emphasis.highlight)
    driver.press(pygame.K_v)
    assert seen == [Highlight()]


def test_the_result_works_out_each_payment_and_every_part_opens_its_rule(driver, opened):
    sit(driver, Play(RIICHI, ["", *READY[:2]], "1s", ". 1,2:win", {"counters": 2}, indicators="1z"))
    assert isinstance(driver.scene, ResultScene)
    assert "2 counters × 300" in driver.texts() and "go only to the first winner" in words(driver)
    assert "neither won nor was ready" in words(driver)
    driver.hover(("line", 0))
    assert article_for("riichi", "pinfu").paragraphs(RIICHI)[0][:30] in words(driver)
    for key in (("line", 0), ("step", 0), ("payment", 0), ("payment", 1), "progress"):
        driver.click(key)
    assert opened == ["pinfu", "scoring", "payments", "counters", "match"]


def test_the_result_says_that_a_win_outranked_the_call(driver):
    play = Play(RIICHI, ["", "23s147m258p12567z", PINFU], "1s", ".", indicators="1z")
    chi = play.sets(1)["123s"]
    session = sit(driver, play, ("easy", "human", "easy", "easy"))
    driver.act(chi)
    driver.until(lambda: driver.scene.is_dialog)
    assert WIN not in session.answered.values() and "a win beats your call" in words(driver)


@pytest.mark.parametrize(("size", "language"), [((1024, 640), "en"), ((1024, 640), "ja"), ((2560, 1440), "en")])
def test_nothing_is_clipped_or_overlapping(size, language):
    found = {}
    with Driver(size, language) as driver:
        for position in (*positions.POSITIONS, *positions.RESULTS):
            position(driver)
            # What is scrolled out of sight is checked at the sides, and again once it is brought up.
            for distance in (0, 10_000):
                for scroll in driver.app.ui.scrolls:
                    scroll.move(distance)
                if problems := faults(driver):
                    found[position.__name__] = problems
            driver.app.close_all_but_first()
    assert found == {}


def test_seven_pairs_are_not_called_the_hands_pair():
    with Driver(language="ja") as driver:
        sit(driver, Play(RIICHI, ["1144m2288p37s156z"], "9m"))
        assert (driver.texts().count("対子"), driver.texts().count("雀頭")) == (7, 0)


def test_riichi_is_one_of_the_four_nearest_yaku(driver):
    positions.early(driver)
    goals = [key[1] for key in driver.keys() if isinstance(key, tuple) and key[0] == "goal"]
    assert len(goals) == 4 and goals[0] == "riichi"


def test_the_goals_catch_up_with_the_table_before_drawing_stops(driver, monkeypatch):
    drawn, draw_goals = [], unfinished.draw_goals
    monkeypatch.setattr(unfinished, "draw_goals", lambda column, hand: (drawn.append(hand), draw_goals(column, hand)))
    session = driver.seat(Match(RIICHI, 1))
    for _ in range(3):
        driver.until(lambda: session.prompt)
        driver.post(pygame.WINDOWLEAVE)
        driver.wait(1)
        assert drawn[-1].view is driver.scene.moment.view
        driver.pass_or_discard()
        driver.post(pygame.WINDOWLEAVE)
        for _ in range(60):
            if not driver.app.frame(0.05):
                assert drawn[-1].view is driver.scene.moment.view
