"""The `mahjong-desktop` command.

Each subcommand is a module with `add_arguments(parser)` and `run(arguments) -> exit status`, imported only
when it is the one asked for. A Refusal becomes one line on standard error and exit status 2.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from mahjong_desktop.core.text import Refusal, tr

PROGRAM = "mahjong-desktop"
COMMANDS = ("play", "score", "arena", "check", "convert", "mjai")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal("cli.usage_error", reason=message)


def _overview() -> str:
    commands = "\n".join(f"  {name:<9}{tr(f'cli.command.{name}')}" for name in COMMANDS)
    return f"usage: {PROGRAM} [COMMAND] ...\n\n{tr('cli.about')}\n\n{commands}\n\n{tr('cli.more')}"


def _run(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"]):
        print(_overview())
        return 0
    if words[:1] == ["--version"]:
        print(PROGRAM, import_module("importlib.metadata").version(PROGRAM))
        return 0
    name = words.pop(0) if words and words[0] in COMMANDS else "play"
    command = import_module(f"mahjong_desktop.cli.{name}")
    parser = _Parser(prog=f"{PROGRAM} {name}", description=tr(f"cli.command.{name}"), allow_abbrev=False)
    command.add_arguments(parser)
    status: int = command.run(parser.parse_intermixed_args(words))
    return status


def complain(refusal: Refusal) -> None:
    print(f"{PROGRAM}: {' '.join(str(refusal).split())}", file=sys.stderr)


def main(words: Sequence[str] | None = None) -> int:
    try:
        status = _run(list(sys.argv[1:] if words is None else words))
        sys.stdout.flush()
    except Refusal as refusal:
        complain(refusal)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
