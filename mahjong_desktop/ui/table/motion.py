"""Gliding from one layout to the next. It compares layouts and knows nothing of events, so it works backwards too."""

from collections.abc import Hashable
from typing import NamedTuple

from mahjong_desktop.storage.settings import Settings
from mahjong_desktop.ui.table.layout import Place, Placement

STAGGER = 0.5  # the share of a glide over which a batch of new tiles sets off


class Pace(NamedTuple):
    """In seconds."""

    glide: float
    beat: float  # a bot's turn
    announce: float  # how long play waits on a call


_PACES = {
    "relaxed": Pace(0.32, 0.9, 1.0),
    "normal": Pace(0.19, 0.36, 0.65),
    "quick": Pace(0.1, 0.1, 0.35),
    "instant": Pace(0, 0, 0),
}


def pace(settings: Settings) -> Pace:
    glide, beat, announce = _PACES[settings.speed]
    return Pace(0, beat + 2 * glide, announce) if settings.reduced_motion else Pace(glide, beat, announce)


class Pose(NamedTuple):
    """How a moving tile is drawn in this frame."""

    x: float  # of its centre
    y: float
    zoom: float
    angle: float
    opacity: float


class _Start(NamedTuple):
    pose: Pose
    delay: float


def _resting(placement: Placement) -> Pose:
    return Pose(*placement.area.center, 1, 0, 1)


def ease(share: float) -> float:
    return 1 - (1 - max(0.0, min(1.0, share))) ** 3


class Motion:
    def __init__(self) -> None:
        self._starts: dict[Hashable, _Start] = {}
        self._seconds = self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._starts)

    def finish(self) -> None:
        self._starts = {}

    def update(self, seconds: float) -> bool:
        was_busy = self.busy
        self._elapsed += seconds
        if self._elapsed >= self._seconds:
            self.finish()
        return was_busy

    def begin(self, before: list[Placement], after: list[Placement], wall: tuple[float, float], seconds: float) -> None:
        """A tile that is new in `after` comes from one that has gone from `before`, or else from the `wall`."""
        self._starts, self._seconds, self._elapsed = {}, seconds, 0.0
        if not seconds:
            return
        old, kept = {each.key: each for each in before}, {each.key for each in after}
        gone = [each for each in before if each.key not in kept]
        fresh = []
        # Claimed tiles first, so that they come from the river and their twins from the hand.
        for new in sorted(after, key=lambda each: each.number < 0):
            source = old.get(new.key) or _take_source(new, gone)
            if source is None:
                fresh.append(new)
            elif source[4:8] != new[4:8]:
                angle = ((source.turns - new.turns + 2) % 4 - 2) * 90
                self._starts[new.key] = _Start(Pose(*source.area.center, source.width / new.width, angle, 1), 0)
        for number, new in enumerate(fresh):
            x, y = new.area.center
            pose = Pose(x + (wall[0] - x) * 0.22, y + (wall[1] - y) * 0.22, 1, 0, 0)
            self._starts[new.key] = _Start(pose, STAGGER * number / len(fresh))

    def pose(self, placement: Placement) -> Pose | None:
        """None for a tile at rest."""
        start = self._starts.get(placement.key)
        if start is None:
            return None
        share = ease((self._elapsed / self._seconds - start.delay) / (1 - start.delay))
        return Pose(*(a + (b - a) * share for a, b in zip(start.pose, _resting(placement), strict=True)))


def _take_source(new: Placement, gone: list[Placement]) -> Placement | None:
    claimed = [old for old in gone if old.place is Place.RIVER and new.number >= 0 and old.tile == new.tile]
    own = [old for old in gone if old.seat == new.seat]
    found = (
        claimed or [old for old in own if old.tile == new.tile] or [old for old in own if None in (old.tile, new.tile)]
    )
    if not found:
        return None
    gone.remove(found[0])
    return found[0]
