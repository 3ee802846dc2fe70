"""Score lines in the side column, which is the narrowest place for them."""

from itertools import product

import pytest
from msgspec.structs import replace

from mahjong_desktop.core.score import Line, Unit
from mahjong_desktop.core.text import catalogue
from mahjong_desktop.core.tiles import TILES
from mahjong_desktop.learn.book.articles import articles, example
from mahjong_desktop.rules import DEFAULT_RULES
from mahjong_desktop.ui.panels.score_lines import draw_lines
from tests.ui.driver import Driver


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(640, 400), (1024, 640), (1920, 1080)])
def test_no_name_is_cut_short_beside_any_number_of_tiles(size, language):
    examples = (example(article, rules) for name, rules in DEFAULT_RULES.items() for article in articles(name))
    lines = [each.line for each in examples if each and each.line]
    assert len(lines) > 50
    named = {key.removeprefix("score.line.") for key in catalogue("en", "score") if key.startswith("score.line.")}
    lines += [Line(rule, 32, Unit.FU) for rule in named - {line.rule for line in lines}]
    with Driver(size, language) as driver:
        ui = driver.app.ui
        ui.marks = []
        for width, count in product((258, 293, 328), (0, 1, 4, 9, 14, 18)):
            draw_lines(ui, "line", [replace(line, tiles=TILES[:count]) for line in lines], 0, 0, width, print)
        assert {mark.what for mark in ui.marks if mark.cut_short} == set()
