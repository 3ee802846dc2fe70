"""Felt under a lamp."""

from functools import cache
from math import exp
from random import Random

import pygame
from pygame import Surface

from mahjong_desktop.ui.art.themes import Colour
from mahjong_desktop.ui.art.vector import mix

NAP_SIZE = 256
NAP_CONTRAST = 8


def noise(size: tuple[int, int], darkest: int, lightest: int, seed: int) -> Surface:
    """Random greys, the same each time."""
    speckle = pygame.image.frombytes(Random(seed).randbytes(size[0] * size[1]), size, "P")
    speckle.set_palette([(darkest + (lightest - darkest + 1) * n // 256,) * 3 for n in range(256)])
    return speckle.convert(Surface((1, 1), depth=32))


@cache
def _nap() -> Surface:
    """Short fibres running both ways, as a patch of light to add."""
    nap = noise((NAP_SIZE, NAP_SIZE), 0, NAP_CONTRAST // 2, seed=1)
    for seed, size in enumerate(((NAP_SIZE // 3, NAP_SIZE), (NAP_SIZE, NAP_SIZE // 3)), start=2):
        fibres = pygame.transform.scale(noise(size, 0, NAP_CONTRAST // 2, seed), nap.size)
        nap.blit(fibres, special_flags=pygame.BLEND_RGB_ADD)
    return nap


def lit_cloth(
    size: tuple[int, int], lit: Colour, unlit: Colour, lamp: tuple[float, float], reach: tuple[float, float]
) -> Surface:
    """`lamp` and `reach` are shares of the width and height."""
    samples = 33
    light = Surface((samples, samples), depth=32)
    for row in range(samples):
        for column in range(samples):
            across = (column / (samples - 1) - lamp[0]) / reach[0]
            down = (row / (samples - 1) - lamp[1]) / reach[1]
            light.set_at((column, row), mix(unlit, lit, exp(-(across**2) - down**2)))
    cloth = pygame.transform.smoothscale(light, size)
    # The nap also hides the bands that so gentle a gradient would show.
    patches = [(_nap(), (x, y)) for x in range(0, size[0], NAP_SIZE) for y in range(0, size[1], NAP_SIZE)]
    cloth.fblits(patches, pygame.BLEND_RGB_ADD)
    return cloth
