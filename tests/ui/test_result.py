"""What the result screen labels, and how it draws hands and payments."""

import pygame
import pytest

from mahjong_desktop.core.actions import WIN
from mahjong_desktop.core.melds import CONCEALED_KONG, PONG, Meld
from mahjong_desktop.core.score import Score, Step, Transfer
from mahjong_desktop.core.score_text import step_text
from mahjong_desktop.core.text import catalogue
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.rules import YahooRules
from mahjong_desktop.ui.panels.payments import draw_arrows
from mahjong_desktop.ui.panels.score_lines import caption, draw_groups
from tests.ui import crowded, positions
from tests.ui.driver import SOLO, Driver, arranged_match


def tiles_drawn(driver, monkeypatch):
    """Each tile of the dialog or scene on top: its name, turns, shade and gilding."""
    ui, seen = driver.app.ui, []
    monkeypatch.setattr(
        ui, "tile", lambda tile, x, y, width, turns=0, shade=0, dora=False: seen.append((str(tile), turns, shade, dora))
    )
    driver.scene.draw(ui)
    return seen


@pytest.mark.parametrize(
    ("language", "heading", "labels"),
    [("en", "East 1 · 1 counter", ("Change", "Total")), ("ja", "東1局 1本場", ("収支", "持ち点"))],
)
def test_the_counters_and_each_seats_figures_are_named(language, heading, labels):
    with Driver(language=language) as driver:
        positions.riichi_tsumo(driver)
        texts = driver.texts()
        assert heading in texts
        assert [texts.count(label) for label in labels] == [4, 4]


@pytest.mark.parametrize("bottom", range(4))
@pytest.mark.parametrize("amount", [16, 1000])
def test_no_amount_lies_where_two_arrows_cross(driver, bottom, amount):
    area = driver.app.ui.rect.move_to(size=(374, 288))
    transfers = [Transfer(0, 2, amount, "win"), Transfer(1, 3, amount, "difference")]
    driver.scene.draw = lambda ui: draw_arrows(ui, area, transfers, "ABCD", range(4), bottom, [0] * 4)
    amounts = [mark.area for mark in driver.marks() if mark.what == f"{amount:,}"]
    crossing = [driver.app.ui.px(each) for each in area.center]
    assert [each.inflate(14, 8).collidepoint(crossing) for each in amounts] == [False, False]


def test_a_called_set_has_a_turned_tile_and_is_not_grey(driver, monkeypatch):
    melds = [Meld(PONG, parse_tiles("555z")), Meld(CONCEALED_KONG, parse_tiles("1111m"))]
    driver.scene.draw = lambda ui: draw_groups(ui, ui.rect, [parse_tiles("22p")], melds)
    drawn = tiles_drawn(driver, monkeypatch)
    assert [tile for tile, turns, _, _ in drawn if turns] == ["5z"]
    assert {shade for _, _, shade, _ in drawn} == {0}


def test_dora_ura_dora_and_red_fives_are_gilded(driver, monkeypatch):
    crowded.many_lines(driver, positions.RIICHI, SOLO)
    assert {tile for tile, _, _, gilded in tiles_drawn(driver, monkeypatch) if gilded} == {"1z", "4m", "5z", "9m", "0m"}


def test_a_long_score_has_han_on_the_left_and_fu_on_the_right(driver):
    crowded.many_lines(driver, positions.RIICHI, SOLO)
    amounts = [mark for mark in driver.marks() if len(mark.what.split()) == 2 and mark.what[0].isdigit()]
    (han,), (fu,) = ({mark.area.right // 4 for mark in amounts if mark.what.endswith(unit)} for unit in (" han", " fu"))
    assert han < fu


def test_the_basic_points_say_what_doubles():
    told = step_text(Step("basic", (30, 4, 64), 1920))
    assert told == "Doubled for each han (4), then twice more:\n30 fu × 64 = 1,920 basic points"


def test_a_total_is_not_repeated_beside_itself():
    assert [caption(Score(26 << doubles, points=26, doubles=doubles)) for doubles in (0, 1)] == ["", "26 points × 2"]


@pytest.mark.parametrize("area", ["score", "lesson", "drill", "book", "book_riichi"])
def test_han_is_written_with_the_character_that_reads_at_small_sizes(area):
    texts = str(catalogue("ja", area))
    assert "翻" in texts and "飜" not in texts


@pytest.mark.parametrize(("language", "word"), [("en", "grey"), ("ja", "灰色")])
def test_grey_discards_are_explained(language, word):
    assert word in catalogue(language, "lesson")["lesson.tiles.turns.text"]
    for book in ("book_riichi", "book_yahoo"):
        assert word in catalogue(language, book)[f"{book}.turns"]


def test_the_score_sheet_tells_a_repeated_hand_by_its_counters(driver):
    positions.riichi_tsumo(driver)
    driver.click("view_table")
    driver.press(pygame.K_s)
    assert "East 1 · 1 counter" in driver.texts()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_all_six_of_yahoos_payments_are_in_view(language):
    hands = ["123m456p789s1122z", "555z19m19p19s3467z", "222s28m28p8s34477z", "37m37p37s1468m146p"]
    match = arranged_match(YahooRules(), hands=hands, draws="2z")
    match.hand.submit(0, WIN)
    with Driver(language=language) as driver:
        driver.seat(match)
        arrows = [mark for mark in driver.marks() if mark.what == "→"]
        assert len(arrows) == len(driver.scene.result.transfers) == 6
        assert all(mark.clip.contains(mark.area) for mark in arrows)
