"""The rule book's tables, worked out by the code that pays and seats the players."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby
from math import inf

from msgspec import Struct

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score import Holding, Score, changes_of
from mahjong_desktop.core.score_text import line_amount, wind_name
from mahjong_desktop.core.text import language, tr
from mahjong_desktop.core.tiles import EAST, SOUTH
from mahjong_desktop.learn.book.articles import articles, example
from mahjong_desktop.learn.calculator import payments
from mahjong_desktop.rules import Rules, YahooRules
from mahjong_desktop.rules.riichi.payments import basic_points
from mahjong_desktop.rules.riichi.settlement import noten_transfers
from mahjong_desktop.rules.yahoo.match import setup_for

NONE = "—"
_FU = (20, 25, *range(30, 111, 10))
# The least han that a hand with these fu can have, by ron and by tsumo. 20 fu is only pinfu by tsumo.
_LEAST_HAN = {20: (inf, 2), 25: (2, 3), 110: (1, 2)}


class Cell(Struct, frozen=True):
    text: str
    note: str = ""  # smaller, underneath
    rule: str = ""  # the article that it stands for


class Grid(Struct, frozen=True):
    """The first row and the first column are headings."""

    title: str
    rows: list[list[Cell]]


def _headings(*names: str) -> list[Cell]:
    return [Cell(tr(f"book.figure.{name}") if name else "") for name in names]


def _signed(amount: float) -> Cell:
    return Cell(f"{amount:+,}".replace("-", "−") if amount else "0")


def _paid(rules: Rules, score: Score, seat: int, self_drawn: bool) -> list[int]:
    transfers, _ = payments(rules, Holding((), self_drawn=self_drawn, seat_wind=seat), score)
    return sorted(transfer.amount for transfer in transfers)


def _ron_and_tsumo(rules: Rules, score: Score, seat: int) -> tuple[str, str]:
    (ron,), (least, _, most) = _paid(rules, score, seat, False), _paid(rules, score, seat, True)
    return f"{ron:,}", tr("book.figure.each", amount=most) if least == most else f"{least:,} / {most:,}"


def _payments(seat: int, rules: Rules) -> list[list[Cell]]:
    def cell(han: int, fu: int) -> Cell:
        paid = _ron_and_tsumo(rules, Score(0, han=han, fu=fu), seat)
        ron, tsumo = (
            text if han >= least else NONE for text, least in zip(paid, _LEAST_HAN.get(fu, (1, 1)), strict=True)
        )
        return Cell(NONE) if ron == tsumo else Cell(ron, tsumo)

    hans = range(1, 5)
    heading = [Cell(""), *(Cell(tr("score.amount.han", amount=han)) for han in hans)]
    return [heading, *([Cell(tr("score.amount.fu", amount=fu)), *(cell(han, fu) for han in hans)] for fu in _FU)]


def _limits(rules: Rules) -> list[list[Cell]]:
    spans = [[*hans] for _, hans in groupby(range(5, 14), lambda han: basic_points(han, 30))]
    labels = [
        tr("book.figure.han_between", least=hans[0], most=hans[-1]) if hans[1:] else str(hans[0]) for hans in spans
    ]
    labels[-1] = tr("book.figure.han_from", least=spans[-1][0])
    scores = [*(Score(0, han=hans[0], fu=30) for hans in spans), Score(0, yakuman=1), Score(0, yakuman=2)]
    rows = [_headings("", "han", "ron", "tsumo", "dealer_ron", "dealer_tsumo")]
    for score, label in zip(scores, (*labels, NONE, NONE), strict=True):
        _, limit = basic_points(score.han, score.fu, score.yakuman)
        paid = (*_ron_and_tsumo(rules, score, SOUTH), *_ron_and_tsumo(rules, score, EAST))
        rows.append([Cell(tr(f"score.limit.{limit}"), rule=str(limit)), Cell(label), *map(Cell, paid)])
    return rows


def _noten(rules: Rules) -> list[list[Cell]]:
    counts = range(1, 4)
    changes = [changes_of(noten_transfers([*range(n)])) for n in counts]
    return [
        [*_headings("ready"), *(Cell(str(count)) for count in counts)],
        [*_headings("each_ready"), *(_signed(each[0]) for each in changes)],
        [*_headings("each_not_ready"), *(_signed(each[-1]) for each in changes)],
    ]


def _placement(rules: Rules) -> list[list[Cell]]:
    places = rules.standings((38_400, 27_000, 21_100, 13_500), 0)
    return [
        [Cell(""), *(Cell(tr(f"result.rank.{place.rank}")) for place in places)],
        [*_headings("points"), *(Cell(f"{place.score:,}") for place in places)],
        [*_headings("result"), *(_signed(place.result or 0) for place in places)],
    ]


def _sets(rules: Rules) -> list[list[Cell]]:
    cells = []
    for article in articles(rules.name):
        if "sets" in article.figures and (shown := example(article, rules)) and shown.line:
            cells.append(Cell(line_amount(shown.line), rule=article.id))
    heading = _headings("", *(f"{rules.name}_set_{column}" for column in range(4)))
    return [heading, [*_headings("simples"), *cells[:4]], [*_headings("majors"), *cells[4:]]]


def _rotation(rules: Rules) -> list[list[Cell]]:
    rows = [[Cell(""), *(Cell(tr("book.figure.player", number=seat + 1)) for seat in SEATS)]]
    for number in range(4):
        setup = setup_for(number, (0, 0, 0, 0))
        winds = [wind_name(wind) for wind in setup.winds]
        winds[setup.opener] = tr("book.figure.opens", wind=winds[setup.opener])
        rows.append([Cell(tr("book.figure.hand", number=number + 1)), *map(Cell, winds)])
    return rows


def _winnings(rules: Rules) -> list[list[Cell]]:
    assert isinstance(rules, YahooRules)
    rows = [_headings("score", "others_pay", "east_pays", "winner_gets", "east_gets")]
    for total in sorted({min(total, rules.limit) for total in (20, 48, 112, 256, rules.limit)}):
        paid, as_east = (_paid(rules, Score(total), seat, True) for seat in (SOUTH, EAST))
        rows.append([Cell(f"{amount:,}") for amount in (total, paid[0], paid[-1], sum(paid), sum(as_east))])
    return rows


_GRIDS: dict[str, Callable[[Rules], list[list[Cell]]]] = {
    "payments": partial(_payments, SOUTH),
    "dealer_payments": partial(_payments, EAST),
    "limits": _limits,
    "noten": _noten,
    "placement": _placement,
    "sets": _sets,
    "rotation": _rotation,
    "winnings": _winnings,
}


@lru_cache(maxsize=32)
def _grid(name: str, rules: Rules, code: str) -> Grid:
    return Grid(tr(f"book.figure.{name}"), _GRIDS[name](rules))


def grid(name: str, rules: Rules) -> Grid:
    return _grid(name, rules, language())
