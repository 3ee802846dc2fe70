"""The replay viewer, driven as a person would."""

import pygame
import pytest
from msgspec.structs import replace

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.text import tr
from mahjong_desktop.play.seats import participants
from mahjong_desktop.records.native import Record
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.scenes.replay import ReplayScene
from mahjong_desktop.ui.scenes.result import ResultScene
from tests.play.test_replay_positions import with_unfunded_riichi
from tests.records.matches import recorded
from tests.rules.driver import Play
from tests.rules.riichi_table import NO_YAKU, PINFU
from tests.ui.audit import faults
from tests.ui.driver import SOLO, Driver


def view(driver, record=None, seat=0):
    routes.show_replay(driver.app, record or recorded(0, RiichiRules(), 4), seat)
    driver.frame()
    return driver.scene


def seen_seats(viewer):
    return {each.seat for each in viewer.board.placements if each.place.value in ("hand", "row") and each.tile}


def test_keys_and_buttons_step_both_ways(driver):
    viewer = view(driver, seat=1)
    timeline = viewer.timeline
    for unit, back, forward, expected in (
        ("move", pygame.K_LEFT, pygame.K_RIGHT, 1),
        ("decision", pygame.K_UP, pygame.K_DOWN, timeline.decision(0, 1, 1)),
        ("hand", pygame.K_PAGEUP, pygame.K_PAGEDOWN, timeline.hand_starts[1]),
    ):
        visited = []
        for do, what in ((driver.press, forward), (driver.press, back), (driver.click, (unit, 1))):
            do(what)
            visited.append(viewer.position)
            assert viewer.board.view == timeline.table(viewer.position).view(1)
        driver.click((unit, -1))
        assert [*visited, viewer.position] == [expected, 0, expected, 0]


def test_the_scrubber_spans_the_match(driver):
    viewer = view(driver)
    bar = driver.app.ui.targets.find((viewer.number, "scrubber")).area
    for x, expected in ((bar.right - 1, 1), (bar.centerx, 0.5), (bar.left, 0)):
        driver.click_at((x, bar.centery))
        assert viewer.position == pytest.approx(expected * viewer.timeline.last, abs=1.5)


def test_open_hands_show_on_the_table_but_never_reach_the_side_panel(driver):
    viewer = view(driver)
    driver.click(("seat", 2))
    assert seen_seats(viewer) == {2}
    driver.click("open_hands")
    driver.press(pygame.K_DOWN)
    assert seen_seats(viewer) == {*SEATS}
    assert [seat for seat in SEATS if viewer.moment.view.players[seat].hand] == [2]
    assert len(viewer.moment.menu) > 1
    driver.click("open_hands")
    assert seen_seats(viewer) == {2}


def test_keys_choose_a_seat_by_its_wind_and_open_the_hands(driver):
    viewer = view(driver)
    driver.press(pygame.K_END)
    driver.press(pygame.K_PAGEUP)
    east = viewer.board.view.east
    driver.press(pygame.K_2)
    assert east != 0
    assert seen_seats(viewer) == {(east + 1) % 4}
    driver.press(pygame.K_v)
    assert seen_seats(viewer) == {*SEATS}


def test_stepping_passes_through_each_result(driver):
    viewer = view(driver)
    driver.press(pygame.K_PAGEDOWN)
    driver.press(pygame.K_LEFT)
    driver.press(pygame.K_RIGHT)
    assert isinstance(driver.scene, ResultScene)
    assert driver.scene.result == viewer.record.hands[0].result
    driver.press(pygame.K_RIGHT)
    assert (driver.scene, viewer.position) == (viewer, viewer.timeline.hand_starts[1])


def test_autoplay_runs_through_results_to_the_end_and_then_rests(driver):
    viewer, results = view(driver, recorded(0, YahooRules(), 2)), []
    viewer.seek(viewer.timeline.hand_starts[1] - 3)
    driver.press(pygame.K_SPACE)

    def stopped():
        if isinstance(driver.scene, ResultScene) and driver.scene.result not in results:
            results.append(driver.scene.result)
        return not viewer.playing

    driver.until(stopped, step=1)
    assert (driver.scene, viewer.position) == (viewer, viewer.timeline.last)
    assert results == [log.result for log in viewer.record.hands]
    driver.wait(2, step=1)
    assert not driver.frame()


def test_a_step_pauses_autoplay(driver):
    viewer = view(driver)
    driver.click("autoplay")
    driver.until(lambda: viewer.position == 3)
    driver.press(pygame.K_LEFT)
    driver.wait(1)
    assert viewer.position == 2


def test_play_from_here_is_practice_and_leaves_the_replay_as_it_was(driver, monkeypatch):
    kept = []
    monkeypatch.setattr(driver.app.library, "keep", kept.append)
    viewer = view(driver, seat=3)
    driver.press(pygame.K_PAGEDOWN)
    for _ in range(3):
        driver.press(pygame.K_DOWN)
    original, moment, position = viewer.record.to_bytes(), viewer.moment, viewer.position
    driver.click("practise")
    session = driver.scene.session
    assert isinstance(driver.scene, PlayScene)
    assert (kept, session.practice, session.people) == ([session], True, [3])
    assert (driver.scene.moment.view, session.prompt.menu) == (moment.view, moment.menu)
    driver.pass_or_discard()
    driver.wait(0.5)
    driver.press(pygame.K_ESCAPE)
    driver.click("leave")
    assert (driver.scene, viewer.position, viewer.record.to_bytes()) == (viewer, position, original)


def test_play_from_here_says_which_move_these_rules_refuse(driver):
    view(driver, with_unfunded_riichi(recorded(0, RiichiRules(), 4))[0])
    driver.press(pygame.K_END)
    driver.click("practise")
    assert isinstance(driver.scene, ReplayScene)
    assert any("Riichi needs 1,000 points" in str(notice) for notice in driver.app.notices.shown)


def test_a_hand_that_is_cut_off_says_so_and_the_next_follows(driver):
    record = recorded(0, RiichiRules(), 4)
    cut = replace(record.hands[0], events=record.hands[0].events[:20], decisions=())
    viewer = view(driver, replace(record, hands=(cut, record.hands[1])))
    driver.press(pygame.K_PAGEDOWN)
    driver.press(pygame.K_LEFT)
    assert "The record stops before the hand ends." in driver.texts()
    driver.press(pygame.K_RIGHT)
    assert viewer.board.view.setup == record.hands[1].setup


def test_every_control_is_reached_by_tab(driver):
    viewer, reached = view(driver), set()
    for _ in range(50):
        driver.press(pygame.K_TAB)
        reached.add(driver.app.ui.focused)
        if driver.app.ui.focused == ("seat", 1):
            driver.press(pygame.K_RETURN)
    assert {"practise", "open_hands", "autoplay", "leave", ("tab", "coach"), ("tab", "review")} <= reached
    assert viewer.seat == 1


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("rules", [RiichiRules(), YahooRules()], ids=["riichi", "yahoo"])
def test_nothing_is_clipped_or_overlaps(language, rules):
    with Driver(language=language) as driver:
        viewer = view(driver, recorded(0, rules))
        driver.click("open_hands")
        driver.post(pygame.WINDOWLEAVE)
        for position in (viewer.timeline.decision(viewer.timeline.last, 0, -1), viewer.timeline.last):
            viewer.seek(position)
            assert faults(driver) == []
        driver.click("result")
        assert faults(driver) == []


def of_play(play):
    return Record.of_match(play.match(), participants(SOLO))


@pytest.mark.parametrize(
    ("tiles", "draws", "badge", "reason"),
    [(PINFU, "1s", "Furiten", "your own discards"), (NO_YAKU, "7z", "No yaku", "on a discard")],
)
def test_the_waits_are_shown_with_their_badges(driver, tiles, draws, badge, reason):
    driver.app.settings.side_panel = False
    viewer = view(driver, of_play(Play(RiichiRules(), [tiles], draws, ".*3")))
    viewer.seek(1)
    assert badge in driver.texts() and any(key[0] == "waiting on" for key in driver.keys())
    assert faults(driver) == []
    driver.hover(next(key for key in driver.keys() if key[0] == "badge"))
    assert reason in " ".join(driver.texts())


def test_the_result_says_why_the_match_went_on(driver):
    record = recorded(0, RiichiRules(), 2)
    viewer = view(driver, record)
    viewer.seek(viewer.timeline.hand_starts[1] - 1)
    driver.press(pygame.K_RIGHT)
    reason = record.rules.progress(viewer.board.view).reason
    assert tr(f"rules.progress.{reason}") in " ".join(driver.texts())
    assert faults(driver) == []
