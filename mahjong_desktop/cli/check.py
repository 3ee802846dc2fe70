"""`check`: play recorded hands again through the engine."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from glob import glob

from msgspec import Struct

from mahjong_desktop.cli.main import complain
from mahjong_desktop.cli.workers import in_workers
from mahjong_desktop.core.events import PerSeat, Setup
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.text import Message, Refusal, language, set_language, tr
from mahjong_desktop.records.disk import STANDARD_STREAM, about, argument_text, printable
from mahjong_desktop.records.documents import is_link
from mahjong_desktop.records.files import games_in
from mahjong_desktop.records.replay import replay

_BYTES_WORTH_A_JOB = 200_000


class _Finding(Struct):
    setup: Setup
    legal: bool
    scores: PerSeat | None
    reason: Message | None


_Result = list[_Finding] | Message


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=tr("records.check.files"))
    parser.add_argument("--json", action="store_true", help=tr("records.check.json"))
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help=tr("records.check.jobs"))


def _matching(argument: str) -> list[str]:
    """Windows shells leave `*.json` for the program to expand."""
    is_pattern = "*" in argument and not is_link(argument) and not os.path.lexists(argument)
    return (sorted(glob(argument)) if is_pattern else []) or [argument]  # noqa: PTH207 - it may be absolute


def _check(code: str, file: str) -> _Result:
    """A finding for each hand, or why the file is refused."""
    set_language(code)  # a worker starts in English
    findings = []
    try:
        with about(file):
            for game in games_in(argument_text(file)):
                for number, hand in enumerate(game.record.hands):
                    verdict = replay(game.record.rules, hand)
                    if verdict.legal and number in game.faults:
                        findings.append(_Finding(hand.setup, False, None, game.faults[number].reason))
                    else:
                        findings.append(_Finding(hand.setup, verdict.legal, verdict.scores, verdict.reason))
    except Refusal as refusal:
        return refusal.message
    return findings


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


def _jobs_for(files: list[str], most: int) -> int:
    """Pipes cannot be handed to another process, and starting one pays only for a good share of the work."""
    if STANDARD_STREAM in files or not all(map(os.path.isfile, files)) or any(f.startswith("/dev/") for f in files):
        return 1
    return min(most, len(files), sum(map(os.path.getsize, files)) // _BYTES_WORTH_A_JOB)


def _with_progress(results: Iterable[_Result], total: int) -> Iterator[_Result]:
    if not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        task = progress.add_task(tr("records.check.progress"), total=total if total > 1 else None)
        for result in results:
            yield result
            progress.advance(task)


def run(arguments: Namespace) -> int:
    """A file that is refused does not keep the others from being checked."""
    files = [file for argument in arguments.files for file in _matching(argument)]
    refused = hands = agreed = 0
    if arguments.jobs < 1:
        raise Refusal("records.check.too_few_jobs")
    results = in_workers(partial(_check, language()), files, _jobs_for(files, arguments.jobs))
    for file, findings in zip(files, _with_progress(results, len(files)), strict=True):
        if isinstance(findings, Message):
            complain(Refusal(findings.key, **findings.values))
            refused += 1
            continue
        (_print_json if arguments.json else _print_report)(file, findings)
        hands += len(findings)
        agreed += sum(not found.reason for found in findings)
    if len(files) - refused > 1 and not arguments.json:
        print(tr("records.check.total", agreed=agreed, count=hands))
    return 2 if refused else int(agreed < hands)
