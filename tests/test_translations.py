import ast
from pathlib import Path
from string import Formatter

import pygame
import pytest

import mahjong_desktop
from mahjong_desktop.core.assets import asset
from mahjong_desktop.core.text import LANGUAGES, Message, catalogue, set_language, tr
from mahjong_desktop.ui.kit import fonts

AREAS = sorted(
    {file.name.removesuffix(".toml") for code in LANGUAGES for file in asset(f"translations/{code}").iterdir()}
)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_have_every_entry_with_the_same_fields(area):
    english, japanese = catalogue("en", area), catalogue("ja", area)
    assert english.keys() == japanese.keys()
    assert [key for key in english if (fields(english[key]) ^ fields(japanese[key])) - {"count"}] == []


@pytest.mark.parametrize("area", AREAS)
def test_no_english_sentence_is_left_in_the_japanese(area):
    japanese = catalogue("ja", area)
    words = {key: "".join(literal for literal, *_ in Formatter().parse(text)) for key, text in japanese.items()}
    assert [key for key, text in words.items() if text.isascii() and sum(map(str.isalpha, text.split())) > 3] == []


@pytest.mark.parametrize(
    ("language", "strays"),
    [("en", ("Mean rank", "goes out")), ("ja", ("対戦", "着順", "和了る", "受け入れ", "1圏", "}シャンテン"))],
)
def test_one_thing_has_one_name(language, strays):
    """The game says place, wins, 対局, 順位, 和了する, 有効牌, 1周 and 向聴."""
    texts = {key: text for area in AREAS for key, text in catalogue(language, area).items()}
    assert [key for key, text in texts.items() if any(stray in text for stray in strays)] == []


def test_the_font_has_every_character():
    pygame.font.init()
    used = {each for code in LANGUAGES for area in AREAS for text in catalogue(code, area).values() for each in text}
    assert [each for each in used - {"\n"} if not fonts.has_glyph(fonts.MAIN_FACE, each)] == []
    assert not fonts.has_glyph(fonts.MAIN_FACE, "⚙")


def test_latin_beside_a_right_to_left_name_is_not_drawn_backwards():
    pygame.font.init()
    assert fonts.runs("דן לוי") == (("NotoSansHebrew", "דן לוי"),)
    assert fonts.runs("דן לוי 25, Zoë") == (("NotoSansHebrew", "דן לוי"), (fonts.MAIN_FACE, " 25, Zoë"))


def test_every_key_written_in_the_source_exists():
    """A key built at run time must at least begin like one that exists."""
    known = {key for area in AREAS for key in catalogue("en", area)}
    missing, checked = [], 0
    for path in Path(mahjong_desktop.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in (
                "tr",
                "Message",
                "Refusal",
                "IllegalAction",
            ):
                first = call.args[0]
                for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    checked += 1
                    if isinstance(key, ast.Constant) and key.value not in known:
                        missing.append(key.value)
                    start = getattr(key.values[0], "value", None) if isinstance(key, ast.JoinedStr) else None
                    if isinstance(start, str) and not any(each.startswith(start) for each in known):
                        missing.append(start)
    assert checked > 300
    assert missing == []


def test_a_message_follows_a_live_switch():
    message = Message("table.handover.turn", name="{Ann}")
    assert str(message) == "{Ann}'s turn"
    set_language("ja")
    assert str(message) == "{Ann}さんの番です"
    assert tr("score.amount.han", amount=2) == "2翻"
