"""`convert`: write a record in another format."""

import gzip
import os
import sys
from argparse import ArgumentParser, Namespace

from mahjong_desktop.core.text import Refusal, tr
from mahjong_desktop.records.disk import STANDARD_STREAM, about, argument_text, printable, write_file
from mahjong_desktop.records.documents import LARGEST, MEGABYTES
from mahjong_desktop.records.files import FORMATS, export, read_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="IN", help=tr("records.convert.source"))
    parser.add_argument("target", metavar="OUT", help=tr("records.convert.target"))
    parser.add_argument("--to", required=True, type=str.lower, choices=FORMATS, help=tr("records.convert.to"))
    parser.add_argument("--game", metavar="N", type=int, help=tr("records.convert.game"))
    parser.add_argument("--force", action="store_true", help=tr("records.convert.force"))


def run(arguments: Namespace) -> int:
    target, number = arguments.target, arguments.game
    if target != STANDARD_STREAM and os.path.isfile(target) and not arguments.force:  # noqa: PTH113 - never raises
        raise Refusal("records.convert.exists", path=printable(target))
    with about(arguments.source):
        records = read_text(argument_text(arguments.source))
        if number is not None:
            if not 1 <= number <= len(records):
                raise Refusal("records.convert.no_such_game", number=number, count=len(records))
            records = [records[number - 1]]
        data = b"".join(export(record, arguments.to) for record in records)
        if len(data) > LARGEST:
            raise Refusal("records.convert.too_large", limit=MEGABYTES)
    if target == STANDARD_STREAM:
        sys.stdout.buffer.write(data)
        return 0
    write_file(target, gzip.compress(data, mtime=0) if target.endswith(".gz") else data, overwrite=arguments.force)
    key = "records.convert.done" if len(records) == 1 else "records.convert.done_games"
    print(tr(key, games=len(records), count=sum(len(record.hands) for record in records), path=printable(target)))
    return 0
