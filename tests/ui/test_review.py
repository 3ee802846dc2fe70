"""Reviewing a match in the replay viewer."""

import pygame
import pytest
from msgspec.structs import replace

from mahjong_desktop.ai import coach
from mahjong_desktop.ai.review import review
from mahjong_desktop.core.events import Melded
from mahjong_desktop.records.files import export, read_text
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui.kit.palette import signed
from mahjong_desktop.ui.scenes.replay import ReplayScene
from tests.play.test_replay_positions import with_unfunded_riichi
from tests.records.matches import recorded
from tests.ui import crowded
from tests.ui.audit import faults
from tests.ui.driver import Driver
from tests.ui.held import Held
from tests.ui.test_coach import says
from tests.ui.test_replay import view

RECORDS = {
    "riichi": lambda: recorded(0, RiichiRules(), 2),
    "yahoo": lambda: recorded(0, YahooRules(), 2),
    "imported": lambda: read_text(export(recorded(0, RiichiRules(), 2), "tenhou").decode())[0],
}


def reviewed(driver, record, seat=0):
    viewer = view(driver, record, seat)
    driver.press(pygame.K_r)
    driver.until(lambda: viewer.review.finished)
    return viewer


def listed(driver, kind):
    return [key[1] for key in driver.keys() if isinstance(key, tuple) and key[0] == kind]


@pytest.mark.parametrize("name", RECORDS)
def test_the_costliest_decisions_are_listed_marked_and_can_be_played(driver, name):
    record = RECORDS[name]()
    viewer, expected = reviewed(driver, record, 1), review(record.rules, record.hands, 1)
    costliest = expected.costliest()
    assert f"{expected.agreement:.0%}" in driver.texts()
    assert listed(driver, "mistake") == listed(driver, "mark")
    assert len(listed(driver, "mark")) == len(costliest) > 1
    for judgement in costliest:
        driver.press(pygame.K_n)
        driver.frame()
        assert viewer.side.coach.played == judgement.action
        assert judgement.best.action in viewer.moment.menu
        assert signed(-round(judgement.cost)) in driver.texts()
        assert driver.point("practise_mistake")
    moment = viewer.moment
    driver.click("practise_mistake")
    assert (driver.scene.moment.view, driver.scene.session.prompt.menu) == (moment.view, moment.menu)


def test_a_row_a_mark_and_the_keys_lead_to_the_same_positions(driver):
    viewer = reviewed(driver, RECORDS["riichi"](), 1)
    first, second, *_ = positions = listed(driver, "mistake")
    driver.click(("mistake", second))
    assert viewer.position == second
    for expected in (first, positions[-1]):
        driver.press(pygame.K_n, pygame.KMOD_SHIFT)
        assert viewer.position == expected
    driver.press(pygame.K_HOME)
    driver.click(("mark", positions[-1]))
    assert viewer.position == positions[-1]
    driver.press(pygame.K_p)
    assert driver.scene.session.practice


def test_it_starts_when_asked_for_shows_progress_and_then_rests(driver):
    worker = driver.app.executor = Held()
    viewer, shown = view(driver, RECORDS["riichi"]()), []
    driver.wait(0.2)
    assert not worker.waiting
    driver.click(("tab", "review"))
    while not viewer.review.finished:
        shown += [int(text.split()[1][:-1]) for text in driver.texts() if text.startswith("Reviewing")]
        worker.work()
        driver.frame()
    assert len(shown) > 1
    assert shown == sorted(set(shown))
    driver.frame()
    assert (worker.waiting, driver.frame()) == ([], False)


def test_changing_seat_or_leaving_cancels_it(driver):
    worker = driver.app.executor = Held()
    viewer = view(driver, RECORDS["riichi"]())
    driver.press(pygame.K_r)
    driver.press(pygame.K_3)
    assert [future.cancelled() for future, _ in worker.waiting] == [True, False]
    assert (viewer.seat, "Review: C" in driver.texts()) == (2, True)
    driver.press(pygame.K_ESCAPE)
    worker.work()
    driver.wait(0.2)
    assert (worker.done, worker.waiting) == (0, [])


def test_the_standings_open_the_review_even_with_the_panel_hidden(driver):
    driver.app.settings.side_panel = False
    crowded.many_lines(driver, YahooRules(), crowded.PEOPLE)
    driver.click("stop")
    driver.click("yes")
    driver.click("review")
    assert isinstance(driver.scene, ReplayScene)
    driver.until(lambda: driver.scene.review.finished)
    assert says(driver, "Agreed with the coach")


def test_a_cut_off_hand_and_one_under_house_rules_are_reviewed_as_far_as_they_go(driver):
    record = RECORDS["riichi"]()
    dealt = replace(record, hands=(replace(record.hands[0], events=record.hands[0].events[:7], decisions=()),))
    reviewed(driver, dealt, 3)
    assert says(driver, "This seat had nothing to decide.")
    assert not says(driver, "reviewed only up to")
    driver.press(pygame.K_n)
    unfunded, place = with_unfunded_riichi(recorded(0, RiichiRules(), 4))
    judgements = reviewed(driver, unfunded).review.review.judgements
    assert 0 < max(each.event for each in judgements) <= place
    assert says(driver, "reviewed only up to") and faults(driver) == []


def test_a_hint_just_after_the_seats_own_call_is_not_covered_by_its_announcement(driver):
    viewer = view(driver)
    timeline = viewer.timeline
    called = next(at for at in range(timeline.last) if isinstance(timeline.event(at), Melded))
    viewer.view_from(timeline.event(called).seat)
    viewer.seek(called - 1)
    driver.press(pygame.K_RIGHT)
    driver.press(pygame.K_h)
    assert says(driver, "Coach's choice")
    assert faults(driver) == []


def test_the_coach_tab_marks_what_was_played(driver):
    viewer = view(driver)
    driver.press(pygame.K_t)
    driver.press(pygame.K_DOWN)
    moment = viewer.moment
    ranked = coach.advise(moment.rules, moment.view, moment.seat, moment.menu)
    place = ranked.index(coach.advice_for(ranked, viewer.timeline.played(viewer.position, 0)))
    driver.app.ui.focus(("advice", place))
    driver.redraw()
    (note,) = (mark for mark in driver.marks() if mark.what.startswith("Played"))
    assert driver.app.ui.targets.find((viewer.number, ("advice", place))).area.contains(note.area)


@pytest.mark.parametrize(("language", "size"), [("en", (1024, 640)), ("ja", (1024, 640)), ("en", (1920, 1080))])
@pytest.mark.parametrize("name", ["riichi", "yahoo"])
def test_nothing_is_clipped_or_overlaps(language, size, name):
    with Driver(size, language) as driver:
        viewer = reviewed(driver, RECORDS[name](), 1)
        for _ in viewer.review.mistakes:
            driver.press(pygame.K_n)
            driver.frame()
            assert faults(driver) == []
