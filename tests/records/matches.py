"""Matches of our own to record, played by a seeded player that wins often and calls anything."""

import random
from functools import cache

from mahjong_desktop.game import Hand, Match
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.rules.riichi.match import setup_for
from tests.lockstep import walls
from tests.lockstep.styles import STYLES, greedy

PLAYERS = (Participant("東 <b>"), Participant("B", "easy"), Participant("C", "normal"), Participant("D", "hard"))


def play_out(hand, rng, decisions=10_000, choose=greedy):
    while hand.prompts and len(hand.decisions) < decisions:
        seat, menu = next(iter(hand.prompts.items()))
        hand.submit(seat, choose(hand.table, seat, menu, rng))


@cache
def recorded(seed, rules=None, hands=100):
    match, rng = Match(rules or RiichiRules(), seed), random.Random(seed)
    while True:
        play_out(match.hand, rng)
        if match.over or len(match.earlier) + 1 == hands:
            return Record.of_match(match, PLAYERS)
        match.next_hand()


@cache
def rare(scene, count):
    """Hands on walls built for kans, abortive draws, liability and several winners."""
    logs = []
    for seed in range(count):
        rng = random.Random(f"{scene}/{seed}")
        style, wall = walls.built(scene, rng)
        hand = Hand(RiichiRules(), setup_for(rng.randrange(8), (25000,) * 4, seed % 3, seed % 2), wall)
        play_out(hand, rng, choose=STYLES[style])
        logs.append(hand.log())
    return Record(rules=RiichiRules(), players=PLAYERS, hands=tuple(logs))
