"""A hand's waits, and when they may not be won on by ron."""

from enum import StrEnum

from mahjong_desktop.core.shanten import waits
from mahjong_desktop.core.table import Player


class Furiten(StrEnum):
    OWN_DISCARD = "own_discard"
    PASSED = "passed"
    PASSED_IN_RIICHI = "passed_in_riichi"


def waits_of(player: Player) -> int:
    """For a hand that is waiting to draw."""
    return waits(player.packed, 4 - len(player.melds), True)


def furiten(player: Player, waiting_on: int) -> Furiten | None:
    if waiting_on & player.discarded:
        return Furiten.OWN_DISCARD
    if waiting_on & player.passed:
        return Furiten.PASSED_IN_RIICHI if player.riichi else Furiten.PASSED
    return None
