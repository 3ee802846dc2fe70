"""What may surprise about a hand's payments."""

from collections.abc import Sequence

from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.rules import Rules


def payment_notes(rules: Rules, table: Table, names: Sequence[str]) -> list[Message]:
    """For a finished table."""
    return []
