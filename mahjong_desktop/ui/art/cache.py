"""A store of rendered surfaces that stays the same size however often the window is resized."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    """Drops the least recently used surfaces once it holds more than `most_pixels`."""

    def __init__(self, most_pixels: int) -> None:
        self.pixels = 0
        self._most_pixels = most_pixels
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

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
