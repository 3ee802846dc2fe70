"""The `play` command."""

import re
from argparse import ArgumentParser, Namespace
from itertools import chain
from typing import cast, get_args

from mahjong_desktop.core.text import Refusal, tr
from mahjong_desktop.rules import DEFAULT_RULES
from mahjong_desktop.storage.settings import Controller

SMALLEST, LARGEST = (640, 400), (7680, 4320)
_SEED_BITS = 63


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=tr("play.help.file"))
    parser.add_argument("--rules", choices=DEFAULT_RULES, help=tr("play.help.rules"))
    parser.add_argument("--seats", metavar="A,B,C,D", help=tr("play.help.seats"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("play.help.seed"))
    parser.add_argument("--open-hands", action="store_true", help=tr("play.help.open_hands"))
    parser.add_argument("--resume", action="store_true", help=tr("play.help.resume"))
    parser.add_argument("--size", metavar="1280x720", help=tr("play.help.size"))


def _seats(text: str) -> list[Controller]:
    seats = [seat.strip() for seat in text.lower().split(",")]
    if len(seats) != 4:
        raise Refusal("play.seat_count", count=len(seats))
    for seat in seats:
        if seat not in get_args(Controller):
            raise Refusal("play.unknown_seat", seat=repr(seat))
    return cast(list[Controller], seats)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.strip().lower())
    width, height = map(int, found.groups()) if found else (0, 0)
    if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
        raise Refusal(
            "play.bad_size", size=repr(text), smallest="{}x{}".format(*SMALLEST), largest="{}x{}".format(*LARGEST)
        )
    return width, height


def run(arguments: Namespace) -> int:
    for_table = [f"--{name}" for name in ("rules", "seats", "seed") if getattr(arguments, name) is not None]
    starts = [*for_table[:1], *["--resume"] * arguments.resume, *[repr(arguments.file)] * bool(arguments.file)]
    if len(starts) > 1:
        raise Refusal("play.conflict", first=starts[0], second=starts[1])
    if arguments.seed is not None and arguments.seed.bit_length() > _SEED_BITS:
        raise Refusal("play.big_seed", bits=_SEED_BITS)
    seats = _seats("human,normal,normal,normal" if arguments.seats is None else arguments.seats)
    size = None if arguments.size is None else _size(arguments.size)
    records = None
    if arguments.file:
        from mahjong_desktop.records.disk import about, argument_text
        from mahjong_desktop.records.files import records_in

        with about(arguments.file):
            games = records_in(argument_text(arguments.file))
            records = chain([next(games)], games)  # the rest are read once the window is open

    from mahjong_desktop.ui import launch, routes

    app = launch.open_window(size, arguments.lang)
    if records:
        app.imports.open_records(records)
    elif arguments.resume:
        app.library.resume_latest()
    elif for_table:
        from mahjong_desktop.play.seats import participants

        players = participants(seats, app.settings.hot_names if seats.count("human") > 1 else app.settings.names)
        rules = DEFAULT_RULES[arguments.rules or app.settings.rule_set]
        routes.start_match(app, rules, players, hidden=not arguments.open_hands, seed=arguments.seed)
    app.run()
    return 0
