"""A store of rendered surfaces that stays the same size however often the window is resized."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakSet

from pygame import Surface

_every: WeakSet["SurfaceCache"] = WeakSet()


def forget_all() -> None:
    for cache in _every:
        cache.clear()


class SurfaceCache:
    """Drops the least recently used surfaces once it holds more than `most_pixels`."""

    def __init__(self, most_pixels: int) -> None:
        self.pixels = 0
        self._most_pixels = most_pixels
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        _every.add(self)

    def clear(self) -> None:
        self._surfaces.clear()
        self.pixels = 0

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = draw()
        self.pixels += surface.width * surface.height
        while self.pixels > self._most_pixels:
            _, oldest = self._surfaces.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return surface
