"""Every speed figure: `python -m tests.bench [PART ...]`, on a machine that is doing nothing else.

A part is a module here, such as `engine`, or one function of it, such as `window.launch`.
"""

import sys

from tests.bench.measuring import apart, show

PARTS = ("window", "overlay", "book", "lessons", "replay", "store", "engine", "records", "commands")

if __name__ == "__main__":
    show(row for part in sys.argv[1:] or PARTS for row in apart(part if "." in part else f"{part}.rows"))
