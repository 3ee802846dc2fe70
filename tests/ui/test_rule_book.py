import pygame
import pytest

from mahjong_desktop.core.text import LANGUAGES
from mahjong_desktop.game import Match
from mahjong_desktop.learn.book.articles import articles
from mahjong_desktop.rules import DEFAULT_RULES, RiichiRules, YahooRules
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.scenes.rule_book import RuleBookScene
from tests.learn.test_book import lines_of
from tests.ui.audit import faults
from tests.ui.driver import Driver


def open_at(driver, rules, rule):
    routes.show_rules(driver.app, rules, rule)
    driver.frame()
    driver.frame()


def lit_tiles(driver):
    """The names of the tiles that the next frame tints, in order."""
    ui, lit = driver.app.ui, []
    draw = ui.tile

    def watch(tile, *place, shade=0, **options):
        lit.extend([tile.name] if tile and shade == 3 else [])
        draw(tile, *place, shade=shade, **options)

    ui.tile = watch
    driver.redraw()
    del ui.tile
    return " ".join(lit)


def tab_to(driver, key):
    for _ in driver.keys():
        if driver.app.ui.focused == key:
            return driver.frame()
        driver.press(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {key!r}")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rule_set", DEFAULT_RULES)
def test_the_down_key_visits_every_article_and_each_is_drawn_cleanly(language, rule_set):
    with Driver(language=language) as driver:
        driver.click("rule_book")
        driver.click(("rules", rule_set))
        for article in articles(rule_set):
            assert driver.scene.article is article
            assert faults(driver) == [], article.id
            assert driver.point(("article", rule_set, article.id))
            if (page := driver.scene.scrolls["page"]).most:
                driver.press(pygame.K_PAGEDOWN)
                driver.press(pygame.K_PAGEDOWN)
                assert page.offset == pytest.approx(page.most, abs=0.01) and faults(driver) == [], article.id
            driver.press(pygame.K_DOWN)


def test_every_line_opens_at_its_article(driver):
    for name, rules in DEFAULT_RULES.items():
        for rule in lines_of(name):
            article = RuleBookScene(driver.app, rules, rule).article
            assert article.rule_set == name and rule in (article.id, *article.rules)


def test_an_id_with_no_article_is_searched_for(driver):
    open_at(driver, RiichiRules(), "swap_kuikae")
    assert (driver.scene.query, driver.scene.article.id) == ("swap kuikae", "calls")


def test_b_opens_the_tables_own_rules_mid_hand_without_typing_a_b(driver):
    driver.seat(Match(YahooRules(limit=2000), 1))
    table = driver.scene
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_b, mod=0, unicode="b"))
    driver.type("b")
    assert driver.scene.query == ""
    driver.type("limit")
    assert "2,000 at this table" in " ".join(driver.texts())
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is table
    driver.click(("tab", "rules"))
    assert driver.scene.article.rule_set == "yahoo"


def test_an_example_lights_its_tiles_and_can_be_seen_open(driver):
    open_at(driver, RiichiRules(), "sanshoku")
    assert lit_tiles(driver) == "3m 4m 5m 3p 4p 5p 3s 4s 5s"
    assert {"Closed: 2 han", "Open: 1 han", "2,600"} <= {*driver.texts()}
    driver.click(("open", True))
    assert "1,000" in driver.texts()
    open_at(driver, RiichiRules(), "pinfu")
    assert "Closed hands only" in driver.texts()


def test_searching_and_following_links_by_keyboard(driver):
    driver.click("rule_book")
    driver.type("フリテン")
    assert (driver.scene.article.rule_set, driver.scene.article.id) == ("riichi", "furiten")
    tab_to(driver, ("see", "waits"))
    driver.press(pygame.K_RETURN)
    assert (driver.scene.article.id, driver.scene.query) == ("waits", "")
    tab_to(driver, "previous")
    driver.press(pygame.K_RETURN)
    assert driver.scene.article.id == "furiten" and "previous" not in driver.keys()


def test_a_search_with_no_match_says_so_and_keeps_the_page(driver):
    open_at(driver, RiichiRules(), "tanyao")
    driver.type("{zzz}")
    driver.press(pygame.K_DOWN)
    assert any(text.startswith("Nothing in either") for text in driver.texts())
    assert driver.scene.article.id == "tanyao" and faults(driver) == []


def test_switching_rule_set_keeps_to_the_same_topic(driver):
    open_at(driver, RiichiRules(), "calls")
    driver.click(("rules", "yahoo"))
    assert (driver.scene.article.rule_set, driver.scene.article.id) == ("yahoo", "calls")


def test_an_example_opens_in_the_calculator_with_its_circumstances(driver):
    open_at(driver, RiichiRules(), "ippatsu")
    driver.click("calculator")
    assert driver.scene.comparison.verdicts[1].score.total == 2600


def test_a_slash_returns_to_the_search_box_and_is_not_typed(driver):
    driver.click("rule_book")
    tab_to(driver, ("see", "sets"))
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SLASH, mod=0, unicode="/"))
    driver.type("/")
    driver.type("dora")
    assert driver.scene.query == "dora"
