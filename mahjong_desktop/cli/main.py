"""The `mahjong-desktop` command.

Each subcommand is a module with `add_arguments(parser)` and `run(arguments) -> exit status`, imported only
when it is the one asked for. A Refusal becomes one line on standard error and exit status 2.
"""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from mahjong_desktop.core.text import LANGUAGES, Refusal, set_language, tr

PROGRAM = "mahjong-desktop"
COMMANDS = ("play", "score", "arena", "check", "convert", "mjai")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal("cli.usage_error", reason=message)

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="", flush=True)  # a closed pipe must show itself before argparse exits


def _overview() -> str:
    commands = "\n".join(f"  {name:<9}{tr(f'cli.command.{name}')}" for name in COMMANDS)
    return f"usage: {PROGRAM} [COMMAND] ...\n\n{tr('cli.about')}\n\n{commands}\n\n{tr('cli.more')}"


def _nearest(word: str, known: Sequence[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower()[:40], known, 1, 0.7)), None)


def _command_name(words: list[str]) -> str:
    """Takes the command off the front. Anything else there is for `play`, unless it is a command mistyped."""
    if words and words[0] in COMMANDS:
        return words.pop(0)
    if words and words[0].isalpha() and not os.path.lexists(words[0]) and (meant := _nearest(words[0], COMMANDS)):
        raise Refusal("cli.mistyped", word=repr(words[0]), meant=meant)
    return "play"


def _arguments(parser: _Parser, words: list[str], *, intermixed: bool) -> argparse.Namespace:
    arguments, left = (parser.parse_known_intermixed_args if intermixed else parser.parse_known_args)(words)
    set_language(arguments.lang or "en")
    if not left:
        return arguments
    word = repr(left[0][:40])
    if not left[0].startswith("-"):
        raise Refusal("cli.left_over", word=word)
    meant = _nearest(left[0].partition("=")[0], re.findall(r"--[\w-]+", parser.format_help()))
    raise Refusal("cli.mistyped", word=word, meant=meant) if meant else Refusal("cli.unknown_option", word=word)


def _run(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"], ["help"]):
        print(_overview())
        return 0
    if words[:1] == ["--version"]:
        print(PROGRAM, import_module("importlib.metadata").version(PROGRAM))
        return 0
    name = _command_name(words)
    command = import_module(f"mahjong_desktop.cli.{name}")
    parser = _Parser(prog=f"{PROGRAM} {name}", description=tr(f"cli.command.{name}"), allow_abbrev=False)
    command.add_arguments(parser)
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("cli.lang"))
    # Tiles that follow an option's value, as in `--pong 111z 777z`, must not slip into the concealed hand.
    status: int = command.run(_arguments(parser, words, intermixed=name != "score"))
    return status


def complain(refusal: Refusal) -> None:
    print(f"{PROGRAM}: {' '.join(str(refusal).split())}", file=sys.stderr)


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows has a code page, which lacks some of our signs
    try:
        status = _run(list(sys.argv[1:] if words is None else words))
        print(end="", flush=True)
    except Refusal as refusal:
        complain(refusal)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        sys.stdout = None  # or Python would flush it once more as it exits
        if isinstance(error, BrokenPipeError):
            return 141
        complain(Refusal("cli.system_error", reason=error))
        return 2
    return status
