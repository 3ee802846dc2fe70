"""The bots: a level, a seat's view and its menu in, one action out."""

from mahjong_desktop.ai.evaluator import weigh
from mahjong_desktop.ai.skill import SKILLS
from mahjong_desktop.core.actions import WIN, Action, Menu
from mahjong_desktop.core.table import Table
from mahjong_desktop.rules import Rules

LEVELS = tuple(SKILLS)


def choose(level: str, rules: Rules, view: Table, seat: int, menu: Menu) -> Action:
    """A pure function of its arguments, safe to call from several threads."""
    if WIN in menu:
        return WIN
    return menu[0] if len(menu) == 1 else weigh(SKILLS[level], rules, view, seat, menu)[0].action
