"""Write assets/tables/shanten.bin. The layout is described in mahjong_desktop/core/shanten.py."""

import zlib
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

TARGET = Path(__file__).parents[2] / "assets" / "tables" / "shanten.bin"
SLOTS = [(pair, sets) for pair in (0, 1) for sets in range(5)]


def distances(ranks, runs, pair, sets):
    """For every holding in one suit, the tiles still needed to contain `sets` sets and `pair` pairs."""
    groups = [(rank,) * 3 for rank in range(ranks)]
    groups += [(rank, rank + 1, rank + 2) for rank in range(ranks - 2) if runs]
    needed = np.full((5,) * ranks, 99, np.uint8)
    for chosen in combinations_with_replacement(groups, sets):
        for head in [(rank, rank) for rank in range(ranks)] if pair else [()]:
            counts = np.bincount(np.array(sum(chosen, head), int), minlength=ranks)
            if counts.max() <= 4:
                needed[tuple(counts[::-1])] = 0
    for axis in range(ranks):
        along = np.moveaxis(needed, axis, 0)
        for copies in range(3, -1, -1):
            np.minimum(along[copies], along[copies + 1] + 1, out=along[copies])
        for copies in range(1, 5):
            np.minimum(along[copies], along[copies - 1], out=along[copies])
    return needed.ravel()


def merged(left, right):
    return tuple(
        min(left[p * 5 + s] + right[(pair - p) * 5 + sets - s] for p in range(pair + 1) for s in range(sets + 1))
        for pair, sets in SLOTS
    )


def suit_tables(ranks, runs, classes):
    counts = np.indices((5,) * ranks, np.uint8).reshape(ranks, -1)
    possible = counts.sum(axis=0) <= 14
    vectors = np.stack([distances(ranks, runs, *slot) for slot in SLOTS], axis=1)[possible]
    distinct, which = np.unique(vectors, axis=0, return_inverse=True)
    numbers = np.array([classes.setdefault(tuple(map(int, row)), len(classes)) for row in distinct])
    table = np.zeros(5**ranks, np.uint8)
    table[possible] = numbers[which.ravel()]
    kinds_and_pairs = ((counts >= 1).sum(axis=0) + 16 * (counts >= 2).sum(axis=0)) * possible
    return table.tobytes(), kinds_and_pairs.astype(np.uint8).tobytes()


def build():
    classes = {}
    suit, spread = suit_tables(9, True, classes)
    honours, _ = suit_tables(7, False, classes)
    merge = {}
    while len(merge) < len(classes) ** 2:
        for left, a in list(classes.items()):
            for right, b in list(classes.items()):
                if (a, b) not in merge:
                    merge[a, b] = classes.setdefault(merged(left, right), len(classes))
    size = len(classes)
    merge_rows = bytes(merge[a, b] for a in range(size) for b in range(size))
    needed = bytes(vector[5 + sets] for sets in range(5) for vector in classes)
    return bytes([size]) + suit + honours + spread + merge_rows + needed


if __name__ == "__main__":
    TARGET.write_bytes(zlib.compress(build(), 9))
