import pytest

from mahjong_desktop.core.events import Ending
from mahjong_desktop.core.text import LANGUAGES, catalogue, set_language
from mahjong_desktop.learn.book.articles import article_for, articles, closed_and_open, example
from mahjong_desktop.learn.book.figures import grid
from mahjong_desktop.learn.book.search import search
from mahjong_desktop.rules import DEFAULT_RULES, RiichiRules, YahooRules
from mahjong_desktop.rules.riichi.yaku import YAKU, YAKUMAN

EVERY_ARTICLE = [article for name in DEFAULT_RULES for article in articles(name)]
WAITS = ["single_wait", "closed_wait", "edge_wait"]


def worded(kind):
    """A screen cannot show an id that has no wording, so these are all that a scorer can emit."""
    return [key.rpartition(".")[2] for key in catalogue("en", "score") if key.startswith(f"score.{kind}.")]


def lines_of(rule_set):
    lines = worded("line")
    return lines[: lines.index("riichi")] if rule_set == "yahoo" else [*lines[lines.index("riichi") :], *WAITS]


@pytest.mark.parametrize("rule_set", DEFAULT_RULES)
def test_every_line_has_an_article_whose_example_earns_it(rule_set):
    for rule in lines_of(rule_set):
        article = article_for(rule_set, rule)
        assert article.id == {"flowers": "flower", "seasons": "season"}.get(rule, rule)
        assert example(article, DEFAULT_RULES[rule_set]).line.rule == article.id


def test_every_limit_has_an_article_whose_example_reaches_it():
    for limit in worded("limit"):
        rules = YahooRules() if limit == "limit" else RiichiRules()
        article = article_for(rules.name, limit)
        assert article.id == ("yakuman_2" if limit[-1] in "3456" else limit)
        assert example(article, rules).verdict.score.limit == article.id


def test_every_step_payment_and_draw_has_an_article():
    ids = {*worded("step"), *worded("transfer"), *Ending, "no_yaku"} - {"unexplained"}
    assert [rule for rule in ids if not any(article_for(name, rule) for name in DEFAULT_RULES)] == []


@pytest.mark.parametrize(
    "rules", [RiichiRules(), RiichiRules(red_fives=False), *(YahooRules(limit=n) for n in (1, 500, 65_536))]
)
def test_every_example_scores_whatever_the_table_options(rules):
    for article in articles(rules.name):
        for shown in filter(None, (example(article, rules), *closed_and_open(article, rules))):
            assert shown.verdict.problem is None and shown.verdict.score.total > 0, article.id
            assert bool(shown.line) == (article.id in lines_of(rules.name)), article.id


def test_the_closed_and_open_examples_give_each_yaku_its_two_values():
    for yaku in (*YAKU, *YAKUMAN):
        closed, opened = closed_and_open(article_for("riichi", yaku.name), RiichiRules())
        assert not closed.is_open and (opened is None or opened.is_open)
        assert (closed.line.amount, opened.line.amount if opened else 0) == (yaku.closed, yaku.open), yaku.name


def test_no_yahoo_double_needs_a_closed_hand():
    both = [closed_and_open(article, YahooRules()) for article in articles("yahoo")]
    assert [closed.line.amount == opened.line.amount for closed, opened in both if closed] == [True] * 17


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_article_is_worded_and_links_to_others_that_exist(language):
    set_language(language)
    for article in EVERY_ARTICLE:
        assert article.title() and all(article.paragraphs(DEFAULT_RULES[article.rule_set]))
        assert [rule for rule in article.see if article_for(article.rule_set, rule) in (None, article)] == []
        assert [
            rule for rule in (article.id, *article.rules) if article_for(article.rule_set, rule) is not article
        ] == []


def table(name, rules):
    return {row[0].text: [f"{cell.text} {cell.note}".strip() for cell in row[1:]] for row in grid(name, rules).rows}


def test_the_riichi_tables_are_the_well_known_ones():
    others, dealer, limits = (table(name, RiichiRules()) for name in ("payments", "dealer_payments", "limits"))
    assert others["20 fu"] == ["—", "— 400 / 700", "— 700 / 1,300", "— 1,300 / 2,600"]
    assert others["25 fu"][:3] == ["—", "1,600 —", "3,200 800 / 1,600"]
    assert others["30 fu"] == ["1,000 300 / 500", "2,000 500 / 1,000", "3,900 1,000 / 2,000", "7,700 2,000 / 3,900"]
    assert dealer["40 fu"] == ["2,000 700 each", "3,900 1,300 each", "7,700 2,600 each", "12,000 4,000 each"]
    assert limits["Baiman"] == ["8 to 10", "16,000", "4,000 / 8,000", "24,000", "8,000 each"]
    assert limits["Counted yakuman"][:2] == ["13 or more", "32,000"]
    assert table("noten", RiichiRules())["Each other hand"] == ["−1,000", "−1,500", "−3,000"]
    assert table("placement", RiichiRules())["Result"] == ["+28.4", "+7.0", "−8.9", "−26.5"]
    assert table("sets", RiichiRules())["2 to 8"] == ["2 fu", "4 fu", "8 fu", "16 fu"]


def test_the_yahoo_tables_follow_the_rules_and_the_tables_limit():
    assert table("sets", YahooRules())["Terminal or honour"] == ["+4", "+8", "+16", "+32"]
    assert table("rotation", YahooRules())["Hand 2"] == ["South", "West, opens", "North", "East"]
    assert table("winnings", YahooRules(limit=1000))["1,000"] == ["1,000", "2,000", "4,000", "6,000"]


@pytest.mark.parametrize(
    ("wanted", "queries"),
    [
        (
            "tanyao",
            ["TANYAO", "ｔａｎｙａｏ", "all simples", "simples all", "断幺九", "断么九", "たんやお", "ﾀﾝﾔｵ", "tan yao"],
        ),
        ("ryuuiisou", ["ryūiisō", "ryuiso", "りゅういいそう", "リューイーソー", "緑一色"]),
        ("riichi", ["richi", "リーチ", "りーち", "立直"]),
        ("chiitoitsu", ["七対子", "chitoi", "チートイ", "seven pairs"]),
        ("furiten", ["Furiten", "ふりてん", "振聴"]),
        ("abortive_draws", ["四開槓", "四槓散了", "九種九牌"]),
        ("chuuren_9", ["純正九蓮宝燈", "九蓮宝燈九面待ち", "九蓮宝燈９面待ち"]),
        ("kokushi_13", ["国士無双13面待ち", "国士十三面待ち"]),
        ("suuankou_tanki", ["四暗刻単騎待ち"]),
        ("scoring", ["翻", "飜"]),
        ("settlement", ["settle", "精算"]),
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_search_puts_the_article_meant_first(wanted, queries, language):
    assert {query: search(query, "riichi", language)[0].id for query in queries} == dict.fromkeys(queries, wanted)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_article_is_found_by_its_own_title(language):
    for article in EVERY_ARTICLE:
        found = search(article.title(language), article.rule_set, language)
        assert article in found[:3], article.id


def test_a_search_reads_the_wording_and_prefers_the_open_book():
    assert [each.id for each in search("wholly green", "riichi", "en")] == ["ryuuiisou"]
    assert [search("single wait", name, "en")[0].rule_set for name in DEFAULT_RULES] == [*DEFAULT_RULES]
    assert search("xyzzy", "yahoo", "en") == search("(*[", "yahoo", "en") == []
