"""Mahjong Soul's clock: five seconds a decision, then a bank of twenty a hand."""

from mahjong_desktop.core.actions import PASS, Action, Discard, Menu

DECISION_SECONDS = 5.0
BANK_SECONDS = 20.0


class Clock:
    """For one hand."""

    def __init__(self) -> None:
        self.decision = DECISION_SECONDS
        self.banks = [BANK_SECONDS] * 4

    def next_decision(self) -> None:
        self.decision = DECISION_SECONDS

    def spend(self, seat: int, seconds: float) -> bool:
        """Gives whether the seat's time has run out."""
        overdraft = max(0.0, seconds - self.decision)
        self.decision = max(0.0, self.decision - seconds)
        self.banks[seat] = max(0.0, self.banks[seat] - overdraft)
        return not self.decision and not self.banks[seat]


def default_action(menu: Menu) -> Action:
    """Pass, or discard the drawn tile; with none drawn, the last tile that may go."""
    if PASS in menu:
        return PASS
    return [action for action in menu if isinstance(action, Discard) and not action.riichi][-1]
