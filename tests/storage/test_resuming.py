import random

import pygame
import pytest

from mahjong_desktop.cli.main import main
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import Match
from mahjong_desktop.play.session import Session
from mahjong_desktop.records.native import Record
from mahjong_desktop.storage.matches import Slot
from mahjong_desktop.storage.saved import Mode, Saved
from mahjong_desktop.storage.statistics import people as people_with_statistics
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.app import App
from mahjong_desktop.ui.scenes.result import HandOverScene
from tests.records.matches import play_out, recorded
from tests.storage.stock import RIICHI, SOLO, YAHOO, finished, people, play_turns, stock, stored, unfinished
from tests.ui.driver import Driver, Immediate


@pytest.mark.parametrize("rules", [RIICHI, YAHOO])
def test_saving_and_resuming_at_every_decision_gives_the_same_match(store, rules, sample):
    """A whole match with --long, and otherwise its first two hands."""
    hands = sample(2, 100)
    for seed in range(1, 1 + sample(1, 3)):
        match, rng, slot = Match(rules, seed), random.Random(seed), Slot()
        while match.hand.prompts or (not match.over and len(match.logs()) < hands):
            if match.hand.prompts:
                play_out(match.hand, rng, len(match.hand.decisions) + 1)
            else:
                match.next_hand()
            store.save(slot, Saved(Record.of_match(match, SOLO), Mode("unfinished")))
            slot, saved = store.load(slot.id)
            match = saved.match()
        assert tuple(match.logs()) == recorded(seed, rules, hands).hands
    assert store.page(None, 0, 9).total == seed


@pytest.mark.parametrize("rules", [RIICHI, YAHOO])
def test_continue_returns_to_the_same_question_with_the_clock(rules):
    with Driver() as driver:
        assert "continue" not in driver.keys()
        routes.start_match(driver.app, rules, SOLO, timed=True, seed=5)
        before = play_turns(driver, 3)
    with Driver() as driver:
        assert any(text.startswith("Continue: ") and text.endswith("East 1") for text in driver.texts())
        driver.double_click("continue")
        after = driver.scene.session
        assert len(driver.app.scenes) == 2
        assert (after.record(), after.prompt, after.shown) == (before.record(), before.prompt, before.shown)
        assert after.clock and not after.practice
        play_turns(driver, 1)
    assert [saved.record for saved in stored()] == [after.record()]


def test_hidden_hands_resume_covered():
    stock(unfinished(2, players=people("Aki", "Ben"), hidden=True))
    with Driver() as driver:
        driver.click("continue")
        session = driver.scene.session
        driver.until(lambda: driver.handing_to is not None)
        assert session.hidden and session.revealed is None
        assert [player.hand for player in driver.scene.board.view.players] == [None] * 4


def test_a_match_left_between_hands_resumes_at_the_result():
    stock(Saved(recorded(1, RIICHI, 1), Mode("unfinished")))
    with Driver() as driver:
        driver.click("continue")
        driver.until(lambda: isinstance(driver.scene, HandOverScene))
        driver.click("next")
    assert [len(saved.record.hands) for saved in stored()] == [2]


def test_a_new_match_leaves_the_old_waiting_and_a_stopped_one_gives_way():
    stock(unfinished(1), Saved(recorded(1, YAHOO, 1), Mode("unfinished")))
    with Driver() as driver:
        driver.click("continue")
        driver.until(lambda: isinstance(driver.scene, HandOverScene))
        driver.click("stop")
        driver.click("yes")
        driver.click("title")
        assert "Riichi" in driver.app.library.continue_label()
        driver.click("yahoo")
    assert [saved.mode.state for saved in stored()] == ["unfinished", "finished", "unfinished"]
    assert stored()[1].record.stopped


def test_a_rewound_match_stays_marked_after_resuming():
    with Driver() as driver:
        routes.start_match(driver.app, RIICHI, SOLO, seed=5)
        session = play_turns(driver, 2)
        driver.press(pygame.K_u)
    assert stored() == [Saved(session.record(), Mode("unfinished", practice=True))]
    with Driver() as driver:
        driver.click("continue")
        assert play_turns(driver, 1).practice
    assert stored()[0].mode.practice


def test_rewinding_the_last_hand_takes_a_match_out_of_the_statistics(store):
    slot = Slot()
    store.save(slot, finished(1))
    assert people_with_statistics(store) == [("", "riichi")]
    store.save(slot, finished(1, practice=True))
    assert people_with_statistics(store) == []


def test_play_from_here_is_saved_as_practice_beside_the_original():
    stock(original := finished(1))
    with Driver() as driver:
        routes.show_replay(driver.app, original.record, hand=1)
        driver.scene.practise()
        session = play_turns(driver, 1)
    assert stored() == [Saved(session.record(), Mode("unfinished", practice=True)), original]


def test_bots_wait_until_the_last_move_is_saved():
    session = Session(Match(RIICHI, 1), (*SOLO[1:], SOLO[0]), Immediate())
    session.being_saved = lambda: True
    for _ in range(30):
        session.step(1)
    assert session.caught_up and not session.hand.decisions
    session.being_saved = lambda: False
    session.step(1)
    assert session.hand.decisions


def test_the_resume_option_opens_the_latest(monkeypatch):
    stock(unfinished(1), latest := unfinished(2, YAHOO), finished(1))
    opened = []

    def one_frame(app):
        app.frame(0)
        opened.append(app.scene.session.record())
        app.shut_down()

    monkeypatch.setattr(App, "run", one_frame)
    assert main(["--resume"]) == 0
    assert opened == [latest.record]


def test_the_resume_option_says_when_nothing_waits():
    stock(finished(1))
    with Driver() as driver, pytest.raises(Refusal) as refusal:
        driver.app.library.resume_latest()
    assert str(refusal.value).strip() == "There is no unfinished match to resume."
