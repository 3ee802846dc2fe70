import pygame
import pytest

from mahjong_desktop.core.events import Discarded, Melded
from mahjong_desktop.core.text import tr
from mahjong_desktop.records.files import read_text
from mahjong_desktop.storage.saved import Mode, Saved
from mahjong_desktop.storage.statistics import people as people_with_statistics
from mahjong_desktop.storage.statistics import statistics
from mahjong_desktop.ui import routes
from tests.records import logs
from tests.storage.stock import LONG_NAMES, RIICHI, YAHOO, finished, multiply, people, stock, unfinished, variety
from tests.ui.audit import faults
from tests.ui.driver import Driver


def test_the_figures_of_known_hands(store):
    """South wins twice on the dealer's discard: with pinfu, tanyao and sanshoku, then with a dora too."""
    games = [logs.game(logs.ron()), logs.game(logs.ron(8000, dora="3m"))]
    stock(*(Saved(record, Mode("finished")) for record in read_text(logs.as_lines(games))))
    winner, dealer = statistics(store, "B", "riichi"), statistics(store, "A", "riichi")
    assert (winner.places, winner.hands, winner.wins, winner.deal_ins, winner.winnings) == (
        [2, 0, 0, 0],
        2,
        2,
        0,
        15700,
    )
    assert dict(winner.yaku) == {"pinfu": 2, "tanyao": 2, "sanshoku": 2}
    assert (winner.best.score.total, winner.best.seat, winner.mean_place) == (8000, 1, 1)
    assert winner.recent[0].summary.scores == [(25000,) * 4, (17300, 32700, 25000, 25000)]
    assert (dealer.places, dealer.wins, dealer.deal_ins, dealer.yaku, dealer.best) == ([0, 0, 0, 2], 0, 2, [], None)
    assert statistics(store, "B", "yahoo") is None


@pytest.mark.parametrize("rules", [RIICHI, YAHOO])
def test_rates_agree_with_a_count_of_the_events(store, rules):
    stock(*(matches := [finished(seed, rules, people("Aki", "Ben")) for seed in (1, 2, 3)]))
    hands = [hand for saved in matches for hand in saved.record.hands]

    def having(kind, test):
        return sum(any(type(each) is kind and each.seat == 1 and test(each) for each in hand.events) for hand in hands)

    figures = statistics(store, "Ben", rules.name)
    assert figures.calls == having(Melded, lambda event: event.meld.is_claim) > 0
    assert figures.riichis == having(Discarded, lambda event: event.riichi)
    assert (figures.hands, figures.wins) == (len(hands), sum(1 in hand.result.winners for hand in hands))
    ranks = [next(each.rank for each in saved.match().standings() if each.seat == 1) for saved in matches]
    assert [placing.rank for placing in figures.recent] == ranks


def test_only_finished_matches_of_people_count(store):
    stock(finished(1, practice=True), unfinished(2), finished(2, YAHOO, people("Aki")))
    store.add(finished(3).record)
    assert people_with_statistics(store) == [("Aki", "yahoo")]


def open_statistics(driver):
    routes.show_statistics(driver.app)
    driver.frame()
    return driver.scene


def test_the_screen_works_by_keyboard():
    stock(finished(1, YAHOO, people("Aki")), *(finished(seed, players=people("Ben")) for seed in (1, 2, 3)))
    with Driver() as driver:
        scene = open_statistics(driver)

        def use(key, press=pygame.K_RETURN):
            for _ in range(10):
                if driver.app.ui.focused != key:
                    driver.press(pygame.K_TAB)
            assert driver.app.ui.focused == key
            driver.press(press)

        assert (scene.person, scene.rule_set, scene.chosen) == ("Ben", "riichi", 2)
        use("recent", pygame.K_LEFT)
        assert scene.chosen == 1
        use("best")
        viewer = driver.scene
        assert (viewer.record, viewer.timeline.stops[viewer.position].hand) == (
            scene.figures.best.record,
            scene.figures.best.number,
        )
        driver.press(pygame.K_ESCAPE)
        use(("person", 1))
        assert (scene.person, scene.rule_set) == ("Aki", "yahoo") and "Riichi rate" not in driver.texts()
        use(("rules", "riichi"))
        assert tr("statistics.none_here") in driver.texts()


@pytest.mark.parametrize(("language", "size"), [("en", (1024, 640)), ("ja", (1024, 640)), ("ja", (1920, 1080))])
def test_nothing_is_clipped(language, size):
    with Driver(size, language) as driver:
        open_statistics(driver)
        assert tr("statistics.empty") in driver.texts() and faults(driver) == []
        driver.press(pygame.K_ESCAPE)
        stock(*variety())
        multiply(20)
        open_statistics(driver)
        seen = set()
        for _ in range(5):
            for rule_set in ("yahoo", "riichi"):
                driver.click(("rules", rule_set))
                assert faults(driver, LONG_NAMES) == []
            seen.update(driver.texts())
            driver.click(("person", 1))
        assert "<b>" in seen
