"""Matches exported from the history."""

import time
from itertools import count
from os.path import lexists
from pathlib import Path

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.records.disk import write_file
from mahjong_desktop.records.files import export
from mahjong_desktop.records.native import Record
from mahjong_desktop.storage.home import exports_folder

_ENDINGS = {"native": "mahjong.json", "tenhou": "tenhou.json", "mjai": "mjai.jsonl"}


def export_match(record: Record, format: str, saved: float) -> Path:
    """Write it under a name that is not taken. Raises a Refusal."""
    data, folder = export(record, format), exports_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("records.cannot_write", path=folder, cause=error.strerror) from None
    stem = f"{record.rules.name}-{time.strftime('%Y-%m-%d-%H%M', time.localtime(saved))}"
    names = (folder / f"{stem}{f'-{number}' * (number > 1)}.{_ENDINGS[format]}" for number in count(1))
    path = next(name for name in names if not lexists(name))
    write_file(path, data)
    return path
