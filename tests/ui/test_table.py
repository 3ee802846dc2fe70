"""The table's controls."""

import pygame
import pytest

from mahjong_desktop.core.actions import PASS, WIN, Declare, Discard
from mahjong_desktop.core.events import Discarded
from mahjong_desktop.core.tiles import Tile, notation
from mahjong_desktop.game import Match
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.pause import PauseScene
from mahjong_desktop.ui.scenes.result import HandOverScene
from mahjong_desktop.ui.table import painter
from tests.ui import crowded
from tests.ui.driver import SOLO, arranged_match

YAHOO, RIICHI = YahooRules(), RiichiRules()
SCATTERED = "147m258p369s1234z"
ME_SECOND, ME_THIRD = ("easy", "human", "easy", "easy"), ("easy", "easy", "human", "easy")


def at_prompt(driver, match, seats=SOLO, **options):
    session = driver.seat(match, seats, **options)
    driver.until(lambda: session.prompt)
    return session


def offered(driver, rules, hand, seats=ME_SECOND, tile="5m", draws="9m", **options):
    """East has discarded `tile`, and the person holds `hand`."""
    hands = [f"{tile}19p19s123456z88s", *[""] * (seats.index("human") - 1), hand]
    match = arranged_match(rules, hands=hands, draws=draws)
    crowded.discard(match, tile)
    return at_prompt(driver, match, seats, **options)


def after_drawing(driver, rules, hand, draw, **options):
    return offered(driver, rules, hand, tile="7z", draws=f"9m{draw}", **options)


def my_discards(session):
    return [event for event in session.hand.events if isinstance(event, Discarded) and event.seat in session.people]


def hand_order(driver):
    return notation(each.tile for each in driver.scene.board.hand)


def test_yahoo_03_a_click_raises_and_a_double_click_discards(driver):
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    key = driver.tile_key(Discard(Tile("5p")))
    driver.click(key)
    driver.click(key)
    assert driver.scene.hand.raised == key[1] and not my_discards(session)
    driver.double_click(key)
    assert my_discards(session) == [Discarded(0, Tile("5p"))]


def test_yahoo_04_buttons_are_three_chows_pong_kong_mahjong_and_draw(driver):
    crowded.every_claim(driver, YAHOO, ME_SECOND)
    choices = driver.scene.choices()
    assert [(each.label, notation(each.tiles), each.claimed) for each in choices[:3]] == [
        ("Chow", "567m", 0),
        ("Chow", "456m", 1),
        ("Chow", "345m", 2),
    ]
    assert [each.label for each in choices[3:]] == ["Pong", "Kong", "Mahjong", "Draw"]
    assert {"Chow", "Pong", "Kong", "Mahjong", "Draw"} <= set(driver.texts())


def test_yahoo_04_pass_reads_pass_unless_the_discard_came_from_the_left(driver):
    offered(driver, YAHOO, "3455m258p369s567z", ME_THIRD)
    texts = driver.texts()
    assert {"Pong", "Pass"} <= set(texts) and not {"Chow", "Kong", "Mahjong", "Draw"} & set(texts)


def test_riichi_07_the_clock_gives_five_seconds_and_a_bank_of_twenty(driver):
    session = after_drawing(driver, RIICHI, SCATTERED, "7p", timed=True)
    driver.wait(4.9)
    assert session.clock.banks[1] == 20
    driver.wait(19.8)
    assert not my_discards(session) and session.clock.banks[1] == pytest.approx(0.3, abs=0.15)
    driver.wait(0.5)
    assert my_discards(session) == [Discarded(1, Tile("7p"), drawn=True)]
    driver.until(lambda: session.prompt)
    decisions = len(session.hand.decisions)
    driver.wait(4.7)
    assert len(session.hand.decisions) == decisions
    driver.wait(0.5)
    assert len(session.hand.decisions) > decisions


def test_riichi_07_a_call_is_passed_when_time_runs_out(driver):
    session = offered(driver, RIICHI, "3455m258p369s567z", timed=True)
    driver.wait(25.2)
    assert session.answered[1] == PASS


def test_the_clock_waits_while_paused_and_while_tiles_move(driver):
    driver.app.settings.speed = "relaxed"
    session = at_prompt(driver, Match(RIICHI, 1), timed=True)
    driver.pass_or_discard()
    driver.until(lambda: session.prompt)
    assert driver.scene.board.busy
    driver.frame(0.05)
    assert session.clock.decision == 5
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.scene, PauseScene)
    driver.wait(30, step=1)
    assert session.clock.decision == 5


def test_riichi_dims_the_tiles_that_would_not_leave_the_hand_ready(driver, monkeypatch):
    session = after_drawing(driver, RIICHI, "123456m789p22s45s", "1p")
    session.automation[1].auto_discard = True
    driver.wait(1)
    assert not my_discards(session)
    seen, paint = [], painter.paint_tiles
    monkeypatch.setattr(painter, "paint_tiles", lambda *args: (seen.append(args[3]), paint(*args)))
    driver.click((session.revision, None))
    assert [each.tile for each in driver.scene.board.hand if each.key not in seen[-1].dimmed] == [Tile("1p")]
    driver.double_click(("tile", driver.scene.board.hand[0].key))
    assert not my_discards(session)
    assert "would not leave your hand ready" in " ".join(driver.texts())
    driver.double_click(("tile", driver.scene.board.hand[-1].key))
    assert my_discards(session)[0] == Discarded(1, Tile("1p"), drawn=True, riichi=True)


def test_a_win_is_not_passed_by_a_stray_click(driver):
    session = offered(driver, YAHOO, "34m123456789p11s")
    driver.click_at((400, 200), button=pygame.BUTTON_RIGHT)
    assert WIN in session.prompt.menu
    driver.double_click((session.revision, PASS))
    assert isinstance(driver.scene, ConfirmScene)
    driver.click("no")
    driver.click((session.revision, WIN))
    assert session.shown.result.winners == [1]


def test_right_click_passes_and_drops_the_drawn_tile(driver):
    session = offered(driver, YAHOO, "3455m258p369s567z", draws="9m7p")
    driver.click_at((400, 200), button=pygame.BUTTON_RIGHT)
    driver.until(lambda: session.prompt)
    driver.click_at((400, 200), button=pygame.BUTTON_RIGHT)
    assert my_discards(session) == [Discarded(1, Tile("7p"), drawn=True)]


def test_single_click_discard_takes_one_tile_for_a_double_click(driver):
    driver.app.settings.single_click = True
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    session.automation[0].no_calls = True
    point = driver.point(driver.tile_key(Discard(Tile("5p"))))
    driver.click_at(point)
    driver.until(lambda: session.prompt)
    driver.click_at(point, clicks=2)
    assert my_discards(session) == [Discarded(0, Tile("5p"))]


def test_a_click_skips_an_animation_and_still_counts(driver):
    driver.app.settings.speed = "relaxed"
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    assert driver.scene.board.busy
    driver.double_click(driver.tile_key(Discard(Tile("9m"))))
    assert my_discards(session) == [Discarded(0, Tile("9m"))]
    assert driver.scene.board.motion.busy, "the discard itself still glides"


def test_a_double_click_begun_before_the_turn_discards_nothing(driver):
    driver.app.settings.speed = "relaxed"
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    session.automation[0].no_calls = True
    driver.act(Discard(Tile("9m")))
    point = driver.point(("tile", driver.scene.board.hand[0].key))
    driver.click_at(point)
    driver.until(lambda: session.prompt)
    driver.click_at(point, clicks=2)
    assert len(my_discards(session)) == 1


def test_hovering_a_call_lifts_its_tiles_and_a_tile_lights_its_copies(driver, monkeypatch):
    session = offered(driver, YAHOO, "3455m258p369s567z")
    seen, paint = [], painter.paint_tiles
    monkeypatch.setattr(painter, "paint_tiles", lambda *args: (seen.append(args[3]), paint(*args)))
    driver.hover((session.revision, next(each for each in session.prompt.menu if isinstance(each, Declare))))
    assert notation(each.tile for each in driver.scene.board.hand if each.key in seen[-1].lifted) == "34m"
    driver.hover(("tile", driver.scene.board.hand[2].key))
    assert seen[-1].highlight.kinds >> Tile("5m") & 1


def test_dragging_arranges_the_hand_until_auto_sort_is_switched_on_again(driver):
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    first, third = (driver.point(("tile", each.key)) for each in driver.scene.board.hand[:3:2])
    driver.post(pygame.MOUSEBUTTONDOWN, pos=first, button=1, clicks=1)
    driver.post(pygame.MOUSEMOTION, pos=third)
    driver.post(pygame.MOUSEBUTTONUP, pos=third, button=1, clicks=1)
    assert hand_order(driver).startswith("4719m") and not my_discards(session)
    driver.act(Discard(Tile("1z")))
    assert hand_order(driver).startswith("4719m")
    driver.click("auto_sort")
    assert hand_order(driver).startswith("1479m")


def test_the_switches_win_pass_and_discard_for_the_player(driver):
    session = offered(driver, YAHOO, "3455m258p369s567z", draws="9m7p")
    driver.click("no_calls")
    driver.until(lambda: session.prompt)
    assert session.answered[1] == PASS
    driver.click("auto_discard")
    assert my_discards(session)[0] == Discarded(1, Tile("7p"), drawn=True)

    driver.app.close_all_but_first()
    session = offered(driver, YAHOO, "34m123456789p11s")
    driver.click("auto_win")
    assert session.shown.result.winners == [1]
    assert driver.app.settings.habits[""].auto_win


def test_rewind_takes_back_choices_and_plays_on_with_the_same_wall(driver):
    session = at_prompt(driver, Match(RIICHI, 4))
    positions = []
    for _ in range(4):
        positions.append((list(session.hand.events), session.prompt))
        driver.pass_or_discard()
        driver.until(lambda: session.prompt)
    latest = list(session.hand.events)
    assert not session.practice
    for events, prompt in reversed(positions):
        driver.press(pygame.K_u)
        assert (session.hand.events, session.prompt) == (events, prompt)
        assert sorted(each.tile for each in driver.scene.board.hand) == sorted(session.hand.table.players[0].tiles)
    assert session.practice and "undo" not in driver.keys()
    for _ in range(4):
        driver.pass_or_discard()
        driver.until(lambda: session.prompt)
    assert session.hand.events == latest


def test_a_table_that_waits_for_the_player_is_not_redrawn(driver):
    at_prompt(driver, Match(RIICHI, 1))
    driver.wait(2)
    assert not any(driver.frame() for _ in range(30))


def test_reduced_motion_moves_nothing_but_keeps_the_pace(driver):
    driver.app.settings.speed, driver.app.settings.reduced_motion = "normal", True
    session = at_prompt(driver, Match(RIICHI, 1))
    driver.pass_or_discard()
    driver.wait(0.3)
    assert not driver.scene.board.motion.busy and session.shown.discards == 1


def test_the_language_switches_live(driver):
    at_prompt(driver, Match(RIICHI, 1))
    driver.press(pygame.K_ESCAPE)
    driver.click("settings")
    driver.click(("settings.language", "ja"))
    driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_ESCAPE)
    assert {"東1局", "あなた"} <= set(driver.texts())


def test_the_system_language_is_the_default(driver, monkeypatch):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "fr"}, {"language": "ja"}])
    driver.app.choose_language(None)
    assert "設定" in driver.texts()


def test_clicks_that_hurry_play_do_not_land_on_the_result(driver):
    driver.app.settings.speed = "normal"
    session = offered(driver, YAHOO, "34m123456789p11s")
    driver.click((session.revision, WIN))
    driver.until(lambda: driver.scene.is_dialog)
    spot = driver.point("stop")
    driver.app.close_all_but_first()
    driver.wait(1)

    session = offered(driver, YAHOO, "34m123456789p11s")
    driver.click((session.revision, WIN))
    for _ in range(3):
        driver.click_at(spot)
        driver.wait(0.3)
    assert isinstance(driver.scene, HandOverScene)
    driver.wait(1)
    driver.click_at(spot)
    assert isinstance(driver.scene, ConfirmScene) and not session.match.stopped


def test_a_tile_dragged_onto_the_table_is_discarded_and_the_hand_stays_sorted(driver):
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    start = driver.point(driver.tile_key(Discard(Tile("5p"))))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, clicks=1)
    driver.post(pygame.MOUSEMOTION, pos=(start[0] + 120, 300))
    assert not my_discards(session)
    driver.post(pygame.MOUSEBUTTONUP, pos=(start[0] + 120, 300), button=1, clicks=1)
    assert my_discards(session) == [Discarded(0, Tile("5p"))] and driver.scene.habits(0).auto_sort


def test_the_raised_tile_is_the_one_that_enter_discards(driver):
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    driver.click(driver.tile_key(Discard(Tile("5p"))))
    for _ in range(3):
        driver.press(pygame.K_LEFT)
    (raised,) = (each.tile for each in driver.scene.board.hand if each.key == driver.scene.hand.raised)
    driver.press(pygame.K_RETURN)
    assert raised != Tile("5p") and my_discards(session)[0].tile == raised


def test_enter_pressed_twice_on_draw_does_not_discard(driver):
    session = offered(driver, YAHOO, "3455m258p369s567z", draws="9m7p")
    driver.press(pygame.K_UP)
    driver.press(pygame.K_RETURN)
    driver.wait(0.2)
    driver.press(pygame.K_RETURN)
    assert session.answered[1] == PASS and session.prompt and not my_discards(session)
    driver.wait(0.5)
    driver.press(pygame.K_RETURN)
    assert my_discards(session) == [Discarded(1, Tile("7p"), drawn=True)]


def test_the_keyboard_starts_on_the_hinted_move(driver):
    session = offered(driver, RIICHI, "234m567p2389s177z", ME_THIRD, tile="7z")
    driver.press(pygame.K_h)
    driver.frame()
    driver.press(pygame.K_DOWN)
    driver.press(pygame.K_RETURN)
    assert isinstance(session.answered[2], Declare)


def test_the_word_that_there_is_no_choice_goes_when_there_is_one(driver):
    driver.app.settings.speed = "normal"
    session = at_prompt(driver, arranged_match(YAHOO, hands=[SCATTERED], draws="9m"))
    driver.pass_or_discard()
    driver.press(pygame.K_h)
    driver.frame()
    assert driver.scene.tutor.remark.text.key == "advice.no_choice"
    driver.until(lambda: session.prompt)
    assert not driver.scene.tutor.remark or driver.scene.tutor.remark.text.key != "advice.no_choice"


def test_rewind_keeps_the_switches_and_the_time_bank(driver):
    session = at_prompt(driver, Match(RIICHI, 4), timed=True)
    driver.click("no_calls")
    driver.wait(10, step=1)
    driver.pass_or_discard()
    driver.press(pygame.K_u)
    assert session.practice and session.automation[0].no_calls and session.clock.banks[0] < 16


def test_the_indicators_and_sticks_say_what_they_are(driver):
    at_prompt(driver, Match(RIICHI, 4))
    area = driver.app.ui.pixel_rect(driver.scene.board.geometry.counters)
    driver.post(pygame.MOUSEMOTION, pos=(area.centerx, area.y + 20))
    assert any("Each dora" in text for text in driver.texts())


def test_rewind_works_on_the_result_screen(driver):
    session = offered(driver, YAHOO, "34m123456789p11s")
    driver.click((session.revision, WIN))
    driver.press(pygame.K_u)
    assert not driver.scene.is_dialog and WIN in session.prompt.menu and session.practice


def test_bots_that_are_only_watched_go_on_to_the_next_hand(driver):
    session = driver.seat(Match(RIICHI, 1), ("easy",) * 4)
    driver.until(lambda: driver.scene.is_dialog)
    driver.wait(6, step=1)
    assert len(session.match.earlier) == 1
