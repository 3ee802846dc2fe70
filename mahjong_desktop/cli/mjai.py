"""`mjai`: a riichi bot on standard input and output."""

import argparse
import json
import sys

import msgspec

from mahjong_desktop.ai.bots import LEVELS
from mahjong_desktop.ai.mjai_bot import MjaiBot
from mahjong_desktop.core.text import Refusal, tr
from mahjong_desktop.records.mjai import Incoming, read_message
from mahjong_desktop.records.native import well_formed

LONGEST_LINE = 1 << 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="hard", help=tr("arena.help.level"))


def run(arguments: argparse.Namespace) -> int:
    bot = MjaiBot(arguments.level)
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(LONGEST_LINE + 1), b""), 1):
        try:
            if line.strip():
                print(json.dumps(bot.reply(_messages(line)), separators=(",", ":")), flush=True)
        except Refusal as refusal:
            raise Refusal("arena.error.line", number=number, reason=refusal.message) from None
    return 0


def _messages(line: bytes) -> list[Incoming]:
    if len(line) > LONGEST_LINE:
        raise Refusal("arena.error.long_line", limit=LONGEST_LINE)
    with well_formed("mjai"):
        value = msgspec.json.decode(line.decode("utf-8-sig"))
    return [read_message(each) for each in (value if isinstance(value, list) else [value])]
