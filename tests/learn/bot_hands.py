"""Hands played by bots, for checking and timing the overlay on positions as they really arise."""

from itertools import count, islice

from mahjong_desktop.ai.bots import choose
from mahjong_desktop.game import Match


def _hands(rules, level):
    for seed in count():
        match = Match(rules, seed)
        while True:
            hand = match.hand
            while hand.prompts:
                for seat, menu in list(hand.prompts.items()):
                    hand.submit(seat, choose(level, rules, hand.table.view(seat), seat, menu))
            yield hand.log()
            if match.over:
                break
            match.next_hand()


def bot_hands(rules, number, level="easy"):
    """The logs of so many hands from whole matches, so that counters, sticks and every wind come up."""
    return islice(_hands(rules, level), number)
