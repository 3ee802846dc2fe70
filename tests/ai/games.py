"""Games between bots, played once and shared by the tests."""

from functools import cache

from mahjong_desktop.ai.arena import Tally, run_match
from mahjong_desktop.ai.bots import choose
from mahjong_desktop.game import Hand, Match
from mahjong_desktop.rules import RiichiRules, YahooRules

RIICHI, YAHOO = RiichiRules(1), YahooRules()
SEATS = ("hard", "easy", "normal", "easy")


@cache
def played(rules, seed=0):
    def answer(hand, seat):
        return choose(SEATS[seat], rules, hand.table.view(seat), seat, hand.prompts[seat])

    match = Match(rules, seed)
    run_match(match, answer, [Tally() for _ in SEATS])
    return match.logs()


def positions(rules, logs, every=1):
    """(hand, seat, the action taken) before each decision that has a choice. The hand moves on afterwards."""
    count = 0
    for log in logs:
        hand = Hand(rules, log.setup, log.wall)
        for decision in log.decisions:
            if len(hand.prompts[decision.seat]) > 1 and (count := count + 1) % every == 0:
                yield hand, decision.seat, decision.action
            hand.submit(decision.seat, decision.action)
