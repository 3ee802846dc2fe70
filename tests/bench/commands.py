"""`arena`, `convert` and `mjai` as whole processes, by the clock."""

import subprocess
import sys
import time
from statistics import median

from mahjong_desktop.records.files import export
from mahjong_desktop.storage.home import data_folder
from tests.bench.measuring import Row
from tests.records.matches import recorded

ARENA = "arena --rules riichi --seats hard,normal,easy,easy --games 40 --seed 90000 --json --jobs"
FIRST_LINE = b'{"type":"start_game","id":0,"names":["a","b","c","d"]}\n'


def seconds(*words, given=b""):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "mahjong_desktop", *words], input=given, check=True, capture_output=True)
    return time.perf_counter() - start


def rows():
    one, two = (40 / seconds(*ARENA.split(), jobs) for jobs in "12")
    yield Row("`arena`, matches a second on two cores, against one", two, one, "at least 1.8×")
    (game := data_folder() / "game.json").write_bytes(export(recorded(1), "tenhou"))
    converting = (seconds("convert", game, f"{game}.{number}", "--to", "mjai") for number in range(5))
    yield Row("`convert` of one match, ms", 1000 * median(converting))
    yield Row(
        "`mjai` to its first reply and exit, ms", 1000 * median(seconds("mjai", given=FIRST_LINE) for _ in range(5))
    )
