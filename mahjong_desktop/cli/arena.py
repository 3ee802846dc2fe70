"""`arena`: bots play one another, with no window."""

import argparse
import os
from functools import partial

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from mahjong_desktop.ai.arena import Summary, gather, play_game, summarise
from mahjong_desktop.ai.bots import LEVELS
from mahjong_desktop.cli.workers import in_workers
from mahjong_desktop.core.codec import encode
from mahjong_desktop.core.text import Refusal, tr
from mahjong_desktop.rules import DEFAULT_RULES

MOST_GAMES = 100_000
MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", required=True, choices=DEFAULT_RULES, help=tr("arena.help.rules"))
    parser.add_argument("--seats", required=True, metavar="A,B,C,D", help=tr("arena.help.seats"))
    parser.add_argument("--games", required=True, type=int, metavar="N", help=tr("arena.help.games"))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=tr("arena.help.seed"))
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help=tr("arena.help.jobs"))
    parser.add_argument("--json", action="store_true", help=tr("arena.help.json"))


def run(arguments: argparse.Namespace) -> int:
    levels = _levels(arguments.seats)
    for name, most in (("games", MOST_GAMES), ("jobs", MOST_JOBS)):
        if not 1 <= (given := getattr(arguments, name)) <= most:
            raise Refusal("arena.error.range", option=f"--{name}", most=most, given=given)
    play = partial(play_game, DEFAULT_RULES[arguments.rules], levels, arguments.seed)
    played = in_workers(play, range(arguments.games), min(arguments.jobs, arguments.games))
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=arguments.json and not errors.is_terminal) as bar:
        games = gather(bar.track(played, arguments.games, description=tr("arena.playing")))
    seats = [summarise(level, [game[place] for game in games]) for place, level in enumerate(levels)]
    hands = sum(game[0].hands for game in games)
    if arguments.json:
        print(encode({"games": len(games), "hands": hands, "seats": seats}).decode())
    else:
        with (console := Console()).capture() as table:  # rich would answer a closed pipe with status 1
            console.print(_table(seats, tr("arena.title", games=len(games), hands=hands)))
        print(table.get(), end="")
    return 0


def _levels(text: str) -> list[str]:
    levels = [word.strip().lower() for word in text.split(",")]
    if len(levels) != 4:
        raise Refusal("arena.error.four_seats", given=len(levels))
    for level in levels:
        if level not in LEVELS:
            raise Refusal("arena.error.level", level=repr(level[:40]))
    return levels


def _table(seats: list[Summary], title: str) -> Table:
    names = ("rank", "score", "wins", "deal_ins", "calls", "time")
    headers = [Column(tr(f"arena.column.{name}"), justify="right") for name in names]
    table = Table(tr("arena.column.bot"), *headers, title=title)
    for seat in seats:
        table.add_row(
            seat.bot,
            f"{seat.mean_rank:.2f} ± {seat.rank_error:.2f}",
            f"{seat.mean_score:,.0f}",
            *(f"{rate:.1%}" for rate in (seat.win_rate, seat.deal_in_rate, seat.call_rate)),
            f"{seat.decision_ms.mean:.1f} / {seat.decision_ms.p99:.0f}",
        )
    return table
