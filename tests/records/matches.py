"""Matches of our own to record, played by a seeded player that wins often and calls anything."""

import random
from functools import cache

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Declare, Discard
from mahjong_desktop.core.packed import WEIGHT
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.game import Match
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.rules import RiichiRules

PLAYERS = (Participant("東 <b>"), Participant("B", "easy"), Participant("C", "normal"), Participant("D", "hard"))


def greedy(table, seat, menu, rng, calls=0.25):
    for action in (WIN, ABORT):
        if action in menu:
            return action
    melds = [action for action in menu if isinstance(action, Declare)]
    if kongs := [action for action in melds if action.meld.is_kong]:
        return rng.choice(kongs)
    if PASS in menu:
        return rng.choice(melds) if rng.random() < calls else PASS
    player = table.players[seat]

    def worth(discard):
        distance = shanten(player.packed - WEIGHT[discard.tile], player.sets_needed, True)
        return distance, not discard.riichi, rng.random()

    return min((action for action in menu if isinstance(action, Discard)), key=worth)


def play_out(hand, rng, decisions=10_000):
    while hand.prompts and len(hand.decisions) < decisions:
        seat, menu = next(iter(hand.prompts.items()))
        hand.submit(seat, greedy(hand.table, seat, menu, rng))


@cache
def recorded(seed, rules=None, hands=100):
    match, rng = Match(rules or RiichiRules(), seed), random.Random(seed)
    while True:
        play_out(match.hand, rng)
        if match.over or len(match.earlier) + 1 == hands:
            return Record.of_match(match, PLAYERS)
        match.next_hand()
