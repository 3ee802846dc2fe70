"""The rule book's articles, read from assets/book. Every value in one comes from scoring its example."""

import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from mahjong_desktop.core.assets import asset
from mahjong_desktop.core.melds import CHOW, CONCEALED_KONG, KONG, PONG, Meld
from mahjong_desktop.core.score import Line, Unit
from mahjong_desktop.core.text import catalogue, has_entry, language, tr
from mahjong_desktop.core.tiles import in_order
from mahjong_desktop.learn.calculator import NO_CONDITIONS, Verdict, verdict
from mahjong_desktop.learn.draft import Draft, read_draft
from mahjong_desktop.rules import Rules
from mahjong_desktop.rules.entry import Entry


class Article(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    rule_set: str
    chapter: str
    id: str  # a score line's rule, a limit, or a topic with a title in book.toml
    hand: str = ""  # its example, as the calculator reads it
    when: dict[str, Any] = {}  # the example's circumstances, as fields of Entry
    text: str = ""  # the key of its wording, if that is not its id
    pictures: dict[str, str] = {}  # by caption; a group of tiles that begins with + is lit
    figures: tuple[str, ...] = ()  # see book_figures.py
    rules: tuple[str, ...] = ()  # other ids that open it: lines, steps, reasons for payments, endings
    see: tuple[str, ...] = ()
    kana: str = ""  # how its Japanese name is read
    words: str = ""  # more for a search to find it by

    def title(self, code: str | None = None) -> str:
        names = catalogue(code or language(), "score")
        scored = names.get(f"score.line.{self.id}") or names.get(f"score.limit.{self.id}")
        return scored or catalogue(code or language(), "book")[f"book.title.{self.id}"]

    @property
    def text_key(self) -> str:
        own = f"book_{self.rule_set}.{self.text or self.id}"
        return own if has_entry(own) else f"book.text.{self.id}"

    def paragraphs(self, rules: Rules) -> list[str]:
        return tr(self.text_key, limit=getattr(rules, "limit", None)).split("\n")


@cache
def articles(rule_set: str) -> tuple[Article, ...]:
    chapters = tomllib.loads(asset(f"book/{rule_set}.toml").read_text("utf-8"))
    return tuple(
        convert({"rule_set": rule_set, "chapter": chapter, "id": name, **fields}, Article)
        for chapter, entries in chapters.items()
        for name, fields in entries.items()
    )


def article_for(rule_set: str, rule: str) -> Article | None:
    return next((each for each in articles(rule_set) if rule == each.id or rule in each.rules), None)


class Example(Struct, frozen=True):
    draft: Draft
    conditions: Entry
    verdict: Verdict
    line: Line | None  # the one that its article is about

    @property
    def is_open(self) -> bool:
        return any(meld.is_open for meld in self.draft.melds)


def _scored(article: Article, rules: Rules, draft: Draft) -> Example:
    conditions = replace(NO_CONDITIONS, **article.when)
    scored = verdict(rules, draft, conditions)
    lines = scored.score.lines if scored.score else ()
    return Example(draft, conditions, scored, next((line for line in lines if line.rule == article.id), None))


@lru_cache(maxsize=256)
def example(article: Article, rules: Rules) -> Example | None:
    return _scored(article, rules, read_draft(article.hand)) if article.hand else None


@lru_cache(maxsize=256)
def closed_and_open(article: Article, rules: Rules) -> tuple[Example | None, Example | None]:
    """The example of a yaku or double as a closed hand, and as an open one if any call lets it keep that line."""
    given = example(article, rules)
    if not given or not given.line or given.line.unit in (Unit.POINTS, Unit.FU):
        return None, None
    if given.is_open:
        return _scored(article, rules, _without_calls(given.draft)), given
    opened = (_scored(article, rules, draft) for draft in _with_one_call(given))
    return given, next((each for each in opened if each.line), None)


def _without_calls(draft: Draft) -> Draft:
    called = [tile for meld in draft.melds if not meld.is_kong for tile in meld.tiles]
    kongs = tuple(Meld(CONCEALED_KONG, meld.tiles) for meld in draft.melds if meld.is_kong)
    return replace(draft, concealed=in_order((*draft.concealed, *called)), melds=kongs)


def _with_one_call(closed: Example) -> Iterator[Draft]:
    draft, score = closed.draft, closed.verdict.score
    assert score is not None
    for place, meld in enumerate(draft.melds):
        yield replace(draft, melds=(*draft.without("melds", place).melds, Meld(KONG, meld.tiles)))
    for group in score.groups:
        if len(group) == 3 and draft.winning[0] not in group:
            yield draft.with_set_from_hand(Meld(PONG if group[0].kind == group[1].kind else CHOW, group))
