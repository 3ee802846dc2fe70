"""Finding articles by any of their names, in either language, or by their wording."""

import re
import unicodedata
from functools import cache

from mahjong_desktop.core.text import LANGUAGES, catalogue
from mahjong_desktop.learn.book.articles import Article, articles
from mahjong_desktop.rules import DEFAULT_RULES

_KATAKANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_VARIANTS = _KATAKANA | str.maketrans("翻么発灯搶模", "飜幺發燈槍摸")
# Long vowels are written in many ways, or not at all: ryūiisō, ryuuiisou, りゅういいそう, リューイーソー.
_LONG_VOWELS = re.compile(
    "(?<=o)[ou]+|(?<=u)u+|(?<=i)i+|(?<=[うくすつぬふむゆゅるぐずぶぷおこそとのほもよょろごぞどぼぽ])う|(?<=[いきしちにひみりぎじびぴえけせてねへめれげぜでべぺ])い"
)
_UNSPOKEN = re.compile(r"[\W_ー]")
_NAMED, _NAME_BEGINS, _IN_NAME, _IN_TEXT = range(4)


def fold(text: str) -> str:
    """Without what varies between writers: case, width, accents, kind of kana, long vowels and punctuation."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    plain = unicodedata.normalize("NFC", plain).translate(_VARIANTS)
    return _LONG_VOWELS.sub("", _UNSPOKEN.sub("", plain))


@cache
def _titles(article: Article) -> list[str]:
    titles = [part for code in LANGUAGES for part in article.title(code).split(" · ")]
    return [fold(title) for title in (*titles, article.kana)]


@cache
def _other_names(article: Article) -> list[str]:
    return [fold(word) for word in article.words.split()]


@cache
def _wording(article: Article, code: str) -> str:
    key = article.text_key
    return fold(catalogue(code, key.partition(".")[0])[key])


def _closeness(article: Article, words: list[str], code: str) -> tuple[int, int] | None:
    """Lower is closer. At each level, a title comes before another name."""
    whole, titles, others = "".join(words), _titles(article), _other_names(article)
    for level, matches in ((_NAMED, str.__eq__), (_NAME_BEGINS, str.startswith)):
        for place, names in enumerate((titles, others)):
            if any(matches(name, whole) for name in names):
                return level, place
    named = " ".join((*titles, *others))
    if all(word in named for word in words):
        return _IN_NAME, 0
    return (_IN_TEXT, 0) if all(word in named or word in _wording(article, code) for word in words) else None


def search(query: str, rule_set: str, code: str) -> list[Article]:
    """Each rule set's matches together, closest first. `rule_set` leads, unless the other has a closer one."""
    words = [word for word in map(fold, query.split()) if word]
    if not words:
        return []
    books = []
    for name in DEFAULT_RULES:
        found = {each: closeness for each in articles(name) if (closeness := _closeness(each, words, code))}
        if found:
            books.append(((min(found.values()), name != rule_set), sorted(found, key=found.__getitem__)))
    return [each for _, found_in_book in sorted(books, key=lambda book: book[0]) for each in found_in_book]
