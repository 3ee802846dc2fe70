"""`check`: play recorded hands again through the engine."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

from msgspec import Struct

from mahjong_desktop.cli.main import complain
from mahjong_desktop.core.events import PerSeat, Setup
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.text import Message, Refusal, tr
from mahjong_desktop.records.files import about, argument_text, games_in, printable
from mahjong_desktop.records.replay import replay


class _Finding(Struct):
    setup: Setup
    legal: bool
    scores: PerSeat | None
    reason: Message | None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=tr("records.check.files"))
    parser.add_argument("--json", action="store_true", help=tr("records.check.json"))


def _findings(text: str) -> Iterator[_Finding]:
    for game in games_in(text):
        for number, hand in enumerate(game.record.hands):
            verdict = replay(game.record.rules, hand)
            if verdict.legal and number in game.faults:
                yield _Finding(hand.setup, False, None, game.faults[number].reason)
            else:
                yield _Finding(hand.setup, verdict.legal, verdict.scores, verdict.reason)


def _print_json(file: str, findings: list[_Finding]) -> None:
    for number, found in enumerate(findings):
        line = {"file": file, "hand": number, "legal": found.legal, "scores": found.scores, "agrees": not found.reason}
        print(json.dumps(line | {"reason": str(found.reason)} if found.reason else line))


def _print_report(file: str, findings: list[_Finding]) -> None:
    agreed = sum(not found.reason for found in findings)
    key = "all_agree" if agreed == len(findings) else "some_agree"
    print(tr(f"records.check.{key}", path=printable(file), agreed=agreed, count=len(findings)))
    for number, found in enumerate(findings, 1):
        if found.reason:
            setup = found.setup
            key = "records.check.hand" if setup.counters else "records.check.hand_plain"
            hand = tr(key, number=number, wind=wind_name(setup.round_wind), deal=setup.opener + 1, count=setup.counters)
            print(f"  {hand}: {found.reason}")


def _with_progress(files: list[str]) -> Iterator[tuple[str, Iterable[_Finding]]]:
    """Each file with its findings, which are worked out as they are asked for."""

    def findings(file: str) -> Iterator[_Finding]:
        with about(file):
            yield from _findings(argument_text(file))

    if not sys.stderr.isatty():
        yield from ((file, findings(file)) for file in files)
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        task = progress.add_task(tr("records.check.progress"), total=len(files) if len(files) > 1 else None)
        for file in files:
            yield file, findings(file)
            progress.advance(task)


def run(arguments: Namespace) -> int:
    """A file that is refused does not keep the others from being checked."""
    refused = hands = agreed = 0
    for file, pending in _with_progress(arguments.files):
        try:
            findings = list(pending)
        except Refusal as refusal:
            complain(refusal)
            refused += 1
            continue
        (_print_json if arguments.json else _print_report)(file, findings)
        hands += len(findings)
        agreed += sum(not found.reason for found in findings)
    if len(arguments.files) - refused > 1 and not arguments.json:
        print(tr("records.check.total", agreed=agreed, count=hands))
    return 2 if refused else int(agreed < hands)
