"""Several people at one screen."""

import zlib

import pygame
import pytest

from mahjong_desktop.core.actions import PASS, WIN, Declare, Discard
from mahjong_desktop.core.melds import CHOW, PONG
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.game import Match
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.table import fixtures
from mahjong_desktop.ui.table.layout import Place
from tests.rules.driver import Play
from tests.ui import crowded
from tests.ui.driver import Driver, arranged_match

YAHOO, RIICHI = YahooRules(rounds=0), RiichiRules(rounds=1)
NAMES = ("Ann", "Bob", "Chie", "Dev")
FOUR = ("human",) * 4
OPENER, IDLE = "5m19p19s123456z88s", "19m147p258s12347z"
CHOWS, PONGS = "34m258p369s12567z", "55m369p147s34567z"
WAITS = ("34m234567p22456s", "67m234567p33456s")


def hidden_table(driver, rules, hands, seats=FOUR, draws="9m8p8p", **options):
    session = driver.seat(arranged_match(rules, hands=hands, draws=draws), seats, NAMES, hidden=True, **options)
    reveal(driver, 0)
    return session


def reveal(driver, seat):
    driver.until(lambda: driver.handing_to is not None)
    assert driver.handing_to == seat
    driver.click(("reveal", seat))


def claim(session, kind):
    return next(each for each in session.prompt.menu if isinstance(each, Declare) and each.meld.type is kind)


def concealed_faces(driver):
    return [each for each in driver.scene.board.placements if each.place in (Place.HAND, Place.ROW) and each.tile]


@pytest.mark.parametrize("hidden", [True, False])
@pytest.mark.parametrize("seats", [("human", "easy", "human", "easy"), ("easy", "human", "human", "human"), FOUR])
@pytest.mark.parametrize("rules", [YAHOO, RIICHI], ids=["yahoo", "riichi"])
def test_whole_matches(rules, seats, hidden):
    with Driver((640, 400), side_panel=False, claim_pause=1.0) as driver:
        session = driver.seat(Match(rules, 3), seats, NAMES, hidden=hidden)
        handovers = driver.play_match()
    assert session.match.over
    assert {decision.seat for decision in session.match.logs()[0].decisions} == {0, 1, 2, 3}
    assert bool(handovers) == hidden


def public_film(rules, hands, seats):
    """Every public frame and sound, with its time, over one go-round in which nobody claims."""
    film = []
    with Driver((640, 400), speed="normal", claim_pause=1.0, danger_marks=True, coach_speaks=True) as driver:
        driver.app.sounds.play = film.append
        match = arranged_match(rules, hands=hands, draws="9m5m8p6z", indicators="9p" if rules.irregular_hands else "")
        session = driver.seat(match, seats, NAMES, hidden=True)
        for automation in session.automation:
            automation.auto_win = False
        while session.shown.discards < 3:
            if session.revealed is None:
                film.append((driver.frame(0.05), zlib.crc32(driver.app.ui.surface.get_buffer().raw)))
                if driver.handing_to is not None and not driver.scene.board.busy:
                    driver.press(pygame.K_SPACE)
            else:
                driver.until(lambda: session.prompt, step=0.05)
                menu = session.prompt.menu
                driver.scene.submit(PASS if PASS in menu else menu[0] if not session.shown.discards else plain(menu))
    return film


def plain(menu):
    return next(each for each in menu if isinstance(each, Discard) and each.drawn and not each.riichi)


@pytest.mark.parametrize("rules", [YAHOO, RiichiRules(red_fives=False)], ids=["yahoo", "riichi"])
def test_public_frames_sounds_and_timing_do_not_depend_on_concealed_tiles(rules):
    nobody_can = public_film(rules, [OPENER, IDLE, "29m369p147s34567z", "18m258p369s12567z"], FOUR)
    everyone_can = public_film(rules, ["5m22p23s123456z77s", CHOWS, PONGS, WAITS[1]], FOUR)
    assert len(set(nobody_can)) > 40
    assert nobody_can == everyone_can


def test_the_film_does_show_a_public_difference():
    hands = [IDLE, "29m369p147s34567z", "18m258p369s12567z"]
    assert public_film(YAHOO, [OPENER, *hands], FOUR) != public_film(YAHOO, ["4m19p19s123456z88s", *hands], FOUR)


def test_a_bot_takes_the_same_time_however_long_it_thinks(driver):
    def frames_until_its_discard(thinking_frames):
        driver.app.close_all_but_first()
        session = hidden_table(driver, YAHOO, [OPENER, IDLE], ("human", "easy", "human", "human"))
        driver.act(Discard(Tile("5m")))
        driver.until(lambda: session.shown.turn == 1)
        frames = 0
        session._bots_ready = lambda: frames >= thinking_frames
        while session.shown.discards < 2:
            frames += driver.frame(0.05) >= 0
        return frames

    assert frames_until_its_discard(0) == frames_until_its_discard(10)


def test_a_quiet_turn_costs_one_hand_over_and_the_wall_tile_stays_unseen_until_draw(driver):
    session = hidden_table(driver, YAHOO, [OPENER, IDLE, PONGS])
    driver.act(Discard(Tile("5m")))
    assert not concealed_faces(driver)
    reveal(driver, 1)
    assert session.prompt.menu == (PASS,) and "Draw" in driver.texts()
    assert {each.seat for each in concealed_faces(driver)} == {1} and len(concealed_faces(driver)) == 13
    driver.act(PASS)
    driver.until(lambda: session.prompt)
    assert session.revealed == 1 and len(concealed_faces(driver)) == 14
    driver.act(Discard(Tile("8p"), drawn=True))
    reveal(driver, 2)


@pytest.mark.parametrize("rules", [YAHOO, RIICHI], ids=["yahoo", "riichi"])
def test_claims_resolve_by_priority_and_not_by_who_pressed_first(driver, rules):
    session = hidden_table(driver, rules, [OPENER, CHOWS, PONGS, IDLE])
    driver.act(Discard(Tile("5m")))
    driver.press(pygame.K_2)
    driver.press(pygame.K_3)
    driver.wait(10)
    reveal(driver, 1)
    driver.act(claim(session, CHOW))
    reveal(driver, 2)
    driver.act(claim(session, PONG))
    driver.click(("call", 3))
    reveal(driver, 3)
    assert session.prompt.menu == (PASS,)
    driver.act(PASS)
    reveal(driver, 2)
    assert [len(player.melds) for player in session.shown.players] == [0, 0, 1, 0]


def test_a_double_ron_is_declared_for_people_who_look_away(driver):
    session = hidden_table(driver, RIICHI, [OPENER, IDLE, *WAITS])
    driver.act(Discard(Tile("5m")))
    driver.until(lambda: driver.scene.is_dialog)
    assert session.shown.result.winners == [2, 3]


def test_someone_who_turned_auto_win_off_declares_it_with_call(driver):
    session = hidden_table(driver, RIICHI, [OPENER, IDLE, *WAITS])
    session.automation[2].auto_win = session.automation[3].auto_win = False
    driver.act(Discard(Tile("5m")))
    driver.press(pygame.K_4)
    reveal(driver, 3)
    driver.act(WIN)
    driver.until(lambda: driver.scene.is_dialog)
    assert session.shown.result.winners == [3]


def test_open_hands_ask_each_claimant_in_turn_for_a_double_ron(driver):
    match = arranged_match(RIICHI, hands=[OPENER, "46m258p369s12567z", *WAITS], draws="9m")
    session = driver.seat(match, FOUR, NAMES)
    driver.until(lambda: session.prompt)
    assert {each.seat for each in concealed_faces(driver)} == {0, 1, 2, 3}
    driver.act(Discard(Tile("5m")))
    for seat in (1, 2, 3):
        driver.until(lambda: session.prompt)
        assert driver.scene.moment.seat == session.prompt.seat == seat
        driver.act(WIN if seat > 1 else claim(session, CHOW))
    assert session.shown.result.winners == [2, 3] and not session.shown.players[1].melds


def test_a_key_or_any_other_screen_hides_the_hand_and_the_clock_waits(driver):
    session = hidden_table(driver, YAHOO, [OPENER], timed=True)
    driver.press(pygame.K_v)
    assert not concealed_faces(driver)
    left = session.clock.decision
    driver.wait(30, step=1)
    assert session.clock.decision == left
    reveal(driver, 0)
    table = driver.scene
    driver.press(pygame.K_ESCAPE)
    assert table.moment is None and not table.board.hand


def test_the_second_half_of_a_double_click_cannot_open_a_hand(driver):
    driver.app.settings.single_click = True
    session = hidden_table(driver, YAHOO, [OPENER, IDLE])
    point = driver.point(driver.tile_key(Discard(Tile("1z"))))
    driver.click_at(point)
    driver.until(lambda: driver.handing_to is not None)
    driver.click_at(point, clicks=2)
    assert session.revealed is None
    driver.click_at(point)
    assert session.revealed == 1


@pytest.mark.parametrize("second", [IDLE, CHOWS])
def test_a_resumed_match_opens_covered_in_the_same_pause_and_cannot_be_rewound(driver, second):
    first = hidden_table(driver, YAHOO, [OPENER, second, "29m369p147s34567z", "18m258p369s12567z"])
    driver.act(Discard(Tile("5m")))
    session = driver.seat(Match(YAHOO, 1, first.match.logs()), FOUR, NAMES, hidden=True)
    assert session.window and session.shown.turn == 0 and not concealed_faces(driver)
    reveal(driver, 1)
    driver.press(pygame.K_u)
    assert session.shown.discards == 1 and "undo" not in driver.keys()


def test_preferences_belong_to_each_person(driver):
    session = hidden_table(driver, YAHOO, [OPENER])
    driver.click("auto_win")
    assert [automation.auto_win for automation in session.automation] == [False, True, True, True]
    assert not driver.app.settings.habits["Ann"].auto_win_hidden


@pytest.mark.parametrize("hidden", [True, False])
def test_the_table_marks_the_person_it_waits_for_and_not_the_discarder(driver, monkeypatch, hidden):
    marked, draw = [], fixtures.draw_plates
    monkeypatch.setattr(fixtures, "draw_plates", lambda *args: (marked.append(args[-1]), draw(*args)))
    match = arranged_match(YAHOO, hands=[OPENER, CHOWS, "29m369p147s34567z", "18m258p369s12567z"], draws="9m")
    crowded.discard(match, "5m")
    session = driver.seat(match, FOUR, NAMES, hidden=hidden)
    driver.until(lambda: session.prompt or driver.handing_to is not None)
    assert (session.shown.turn, marked[-1]) == (0, 1)


def test_the_hide_key_never_opens_the_next_hand(driver):
    session = hidden_table(driver, YAHOO, [OPENER, IDLE])
    driver.act(Discard(Tile("5m")))
    driver.until(lambda: driver.handing_to == 1)
    driver.press(pygame.K_v)
    assert session.revealed is None


def test_a_second_press_of_enter_cannot_open_the_hand_of_someone_who_is_waiting(driver):
    session = hidden_table(driver, YAHOO, [OPENER, IDLE, PONGS])
    driver.act(Discard(Tile("5m")))
    driver.press(pygame.K_3)
    driver.press(pygame.K_4)
    driver.wait(1)
    driver.press(pygame.K_RETURN)
    driver.wait(2)
    driver.press(pygame.K_RETURN)
    assert 2 in session.window.answers and driver.handing_to == 3
    driver.press(pygame.K_RETURN)
    assert session.revealed is None
    driver.wait(0.6)
    driver.press(pygame.K_RETURN)
    assert session.revealed == 3


def test_a_call_made_during_the_next_turn_is_not_announced_as_a_turn(driver):
    hidden_table(driver, YAHOO, [OPENER, IDLE, PONGS])
    driver.act(Discard(Tile("5m")))
    reveal(driver, 1)
    driver.press(pygame.K_3)
    driver.act(PASS)
    assert tr("table.handover.call", name="Chie") in driver.texts()


def asked_to_confirm(driver):
    """Ann is about to pass a win."""
    session = driver.seat(arranged_match(RIICHI, hands=["123m567m789p99s23s"], draws="1s"), FOUR, NAMES, hidden=True)
    session.automation[0].auto_win = False
    reveal(driver, 0)
    driver.double_click(driver.tile_key(Discard(Tile("1m"))))
    assert isinstance(driver.scene, ConfirmScene)
    return session


def test_a_warning_about_a_hand_is_shown_with_it_and_makes_no_sound(driver):
    session, heard = asked_to_confirm(driver), []
    assert session.revealed == 0
    driver.app.sounds.play = heard.append
    driver.click("no")
    assert (session.revealed, heard) == (0, [])
    driver.double_click(driver.tile_key(Discard(Tile("1m"))))
    driver.click("yes")
    assert (session.revealed, session.shown.discards, heard) == (None, 1, ["discard"])


@pytest.mark.parametrize("keys", [[pygame.K_v], [pygame.K_F1, pygame.K_ESCAPE]])
def test_a_warning_goes_when_the_hand_is_hidden(driver, keys):
    session = asked_to_confirm(driver)
    for key in keys:
        driver.press(key)
        assert session.revealed is None
    assert not driver.scene.is_dialog and not concealed_faces(driver)


@pytest.mark.parametrize("wait", ["78m", "23m"])
def test_the_way_to_an_abortive_draw_does_not_show_whether_anyone_could_win(driver, wait):
    hands = ["123m567m789p99s23s", "123p567p789m88s23s", f"123s567s789s11p{wait}", "234456p456s5566z"]
    session = driver.seat(Play(RIICHI, hands, "777z4m", ".! .! .!").match(), FOUR, NAMES, hidden=True)
    session.automation[2].auto_win = False
    reveal(driver, 3)
    driver.act(PASS)
    driver.until(lambda: session.prompt)
    driver.act(Discard(Tile("4m"), drawn=True, riichi=True))
    driver.until(lambda: driver.scene.is_dialog or driver.handing_to is not None)
    assert session.handing_to == 0


@pytest.mark.parametrize("second", [IDLE, CHOWS])
def test_a_slow_disk_holds_the_pause_whether_or_not_anyone_can_claim(driver, second):
    session = hidden_table(driver, YAHOO, [OPENER, second, "29m369p147s34567z", "18m258p369s12567z"])
    driver.act(Discard(Tile("5m")))
    session.being_saved = lambda: True
    driver.wait(5, step=1)
    assert driver.handing_to is None


def test_a_match_left_after_a_claim_resumes_after_it(driver):
    first = hidden_table(driver, YAHOO, [OPENER, CHOWS, "29m369p147s34567z", "18m258p369s12567z"])
    driver.act(Discard(Tile("5m")))
    reveal(driver, 1)
    driver.act(claim(first, CHOW))
    driver.until(lambda: first.shown.players[1].melds)
    session = driver.seat(Match(YAHOO, 1, first.match.logs()), FOUR, NAMES, hidden=True)
    assert session.shown.players[1].melds and driver.handing_to == 1 and not concealed_faces(driver)


def test_the_key_that_reveals_a_hand_does_not_discard_when_pressed_twice(driver):
    session = hidden_table(driver, YAHOO, [OPENER])
    driver.press(pygame.K_v)
    driver.press(pygame.K_SPACE)
    driver.wait(0.25)
    driver.press(pygame.K_SPACE)
    assert session.revealed == 0 and not session.shown.discards
