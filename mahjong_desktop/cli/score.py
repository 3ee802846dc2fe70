"""`score`: the value of one hand, line by line."""

import json
import unicodedata
from argparse import ArgumentParser, Namespace
from typing import Any

from mahjong_desktop.core.score import Holding, Score
from mahjong_desktop.core.score_text import line_amount, line_name, step_text, summary
from mahjong_desktop.core.text import Refusal, tr
from mahjong_desktop.core.tiles import WIND_NAMES, notation
from mahjong_desktop.rules import DEFAULT_RULES, Rules, YahooRules
from mahjong_desktop.rules.entry import Entry, foreign_condition, read_entry

_FLAGS = ("self_drawn", "last_tile", "replacement", "robbed_kong", "first_turn", "riichi", "double_riichi", "ippatsu")
_RIICHI_SPELLINGS = {
    "chow": ["--chi"],
    "pong": ["--pon"],
    "kong": ["--kan"],
    "concealed_kong": ["--ankan"],
    "self_drawn": ["--tsumo"],
    "replacement": ["--rinshan"],
    "robbed_kong": ["--chankan"],
}
_WIND_SPELLINGS = {
    spelling: name
    for number, name in enumerate(WIND_NAMES)
    for spelling in (name[0], f"{number + 1}z", "東南西北"[number])
}


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip().lower()


def _wind(word: str) -> str:
    return _WIND_SPELLINGS.get(_plain(word), _plain(word))


def add_arguments(parser: ArgumentParser) -> None:
    def option(name: str, **how: Any) -> None:
        spellings = f"--{name.replace('_', '-')}", *_RIICHI_SPELLINGS.get(name, ())
        parser.add_argument(*spellings, help=tr(f"score.help.{name}"), **how)

    parser.add_argument("tiles", metavar="TILES", nargs="+", help=tr("score.help.tiles"))
    option("rules", required=True, type=_plain, choices=list(DEFAULT_RULES))
    option("win", action="append", metavar="TILE", default=[])
    for name in ("chow", "pong", "kong", "concealed_kong", "bonus", "dora", "ura"):
        option(name, action="append", metavar="TILES", default=[])
    option("seat", type=_wind, choices=WIND_NAMES, default="south")
    option("round", type=_wind, choices=WIND_NAMES, default="east")
    option("limit", type=int, metavar="N")
    for name in (*_FLAGS, "json"):
        option(name, action="store_true")


def run(arguments: Namespace) -> int:
    rules = _rules(arguments)
    hand = read_entry(_entry(arguments), rules)
    try:
        score = rules.score(hand)
    except Refusal as no_win:
        print(json.dumps({"total": 0, "lines": [], "reason": str(no_win)}) if arguments.json else no_win)
        return 1
    print(json.dumps(_as_data(score)) if arguments.json else _as_text(hand, score))
    return 0


def _rules(arguments: Namespace) -> Rules:
    rules = DEFAULT_RULES[arguments.rules]
    if arguments.limit is None:
        return rules
    if not isinstance(rules, YahooRules):
        raise foreign_condition("limit", rules)
    return YahooRules(limit=arguments.limit)


def _entry(arguments: Namespace) -> Entry:
    return Entry(
        " ".join(arguments.tiles),
        " ".join(arguments.win),
        tuple(arguments.chow),
        tuple(arguments.pong),
        tuple(arguments.kong),
        tuple(arguments.concealed_kong),
        seat_wind=WIND_NAMES.index(arguments.seat),
        round_wind=WIND_NAMES.index(arguments.round),
        bonus=" ".join(arguments.bonus),
        indicators=" ".join(arguments.dora),
        ura_indicators=" ".join(arguments.ura),
        **{name: getattr(arguments, name) for name in _FLAGS},
    )


def _as_data(score: Score) -> dict[str, object]:
    measures = ("han", "fu", "yakuman") if score.han or score.yakuman else ("points", "doubles")
    return {
        "total": score.total,
        **{name: getattr(score, name) for name in measures},
        "limit": score.limit,
        "lines": [
            {"rule": it.rule, "name": line_name(it), "amount": it.amount, "unit": it.unit, "tiles": notation(it.tiles)}
            for it in score.lines
        ],
        "steps": [step_text(step) for step in score.steps],
        "groups": [notation(group) for group in score.groups],
    }


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


def _as_text(hand: Holding, score: Score) -> str:
    groups = [*map(notation, score.groups), *(f"[{notation(meld.tiles)}]" for meld in hand.melds)]
    heading = " ".join([*groups, notation(hand.bonus)]).strip()
    if score.winning:
        key = "score.command.self_drawn" if hand.self_drawn else "score.command.claimed"
        heading = tr(key, hand=heading, tile=score.winning)
    rows = [(line_name(line), line_amount(line), notation(line.tiles)) for line in score.lines]
    names, amounts = (max((_width(row[column]) for row in rows), default=0) for column in (0, 1))
    table = [
        f"  {name}{' ' * (names + amounts - _width(name + amount))}  {amount}  {tiles}".rstrip()
        for name, amount, tiles in rows
    ]
    sums = [summary(score), *map(step_text, score.steps), tr("score.command.total", total=score.total)]
    return "\n\n".join("\n".join(block) for block in ([heading], table, sums) if block)
