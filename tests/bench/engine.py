"""The engine's speed beside its peers'.

Rates are per second of CPU time. Ours and the peer's are timed in turns on the same seeded inputs, which are
put into each side's own form beforehand. Every round has inputs that neither side has met, and the first round
is not counted, so caches are as warm as earlier play leaves them and no warmer. Each figure is a median.
"""

import random
import resource
import statistics
import subprocess
import sys
import time
from collections import deque

from jansou.analysis.efficiency import discard_evaluation
from jansou.core.hand import Hand as JansouHand
from jansou.core.notation import parse_mpsz
from jansou.core.rules import preset
from jansou.game.environment import Environment
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.shanten import Shanten
from riichienv import GameRule, RiichiEnv

from mahjong_desktop.core.packed import WEIGHT, pack
from mahjong_desktop.core.shanten import shanten, useful_kinds
from mahjong_desktop.core.tiles import count_kinds, full_set, notation
from mahjong_desktop.game import Match
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.rules.entry import read_entry
from tests.bench.measuring import Row
from tests.rules.winning_hands import EVERYDAY, entries, peer_arguments

RULES = RiichiRules()
ROUNDS = 5
MATCHES = 6
SCORE = "score 234m067p2399s111z --rules riichi --win 4s --riichi --dora 8s"


def our_play(seed):
    rng, hands = random.Random(seed), 0
    for number in range(MATCHES):
        match = Match(RULES, seed * MATCHES + number)
        while True:
            hand = match.hand
            while hand.prompts:
                for seat, menu in list(hand.prompts.items()):
                    hand.submit(seat, rng.choice(menu))
            hands += 1
            if match.over:
                break
            match.next_hand()
    return hands


def jansou_play(seed):
    rng, hands = random.Random(seed), 0
    for number in range(MATCHES):
        environment = Environment(preset("mahjong-soul"), seed=seed * MATCHES + number)
        game = environment.play()
        try:
            request = next(game)
            while True:
                request = game.send(rng.choice(request.actions))
        except StopIteration:
            hands += len(environment.records)
    return hands


def riichienv_play(seed):
    rng, envs = random.Random(seed), []
    for number in range(MATCHES):
        env = RiichiEnv(game_mode="4p-red-half", rule=GameRule.default_mjsoul(), seed=seed * MATCHES + number)
        asked = env.reset()
        while not env.done():
            asked = env.step({seat: rng.choice(seen.legal_actions()) for seat, seen in asked.items()})
        envs.append(env)
    return envs


def rate(work, argument, count=int):
    """`count` turns what `work` gives into how much was done, off the clock."""
    start = time.process_time()
    done = work(argument)
    elapsed = time.process_time() - start
    return count(done) / elapsed


def each(work, inputs):
    return rate(lambda items: deque(map(work, items), maxlen=0), inputs, lambda _: len(inputs))


def play_rates(seed):
    def hands_logged(envs):
        return sum(event["type"] == "start_kyoku" for env in envs for event in env.mjai_log)

    return rate(our_play, seed), rate(jansou_play, seed), rate(riichienv_play, seed, hands_logged)


def scoring_rates(seed):
    hands = [read_entry(entry, RULES) for entry in entries(4000, EVERYDAY, seed)]
    hands = [hand for hand in hands if not hand.dealt]  # the peer cannot choose the winning tile
    hands = [hand for hand in hands if not HandCalculator.estimate_hand_value(**peer_arguments(hand)).error]
    return (
        each(RULES.score, hands),
        each(lambda arguments: HandCalculator.estimate_hand_value(**arguments), [*map(peer_arguments, hands)]),
    )


def dealt_hands(seed, count):
    rng, tiles = random.Random(seed), full_set()
    return [rng.sample(tiles, 14) for _ in range(count)]


def shanten_rates(seed):
    hands = dealt_hands(seed, 10_000)
    return (
        each(lambda packed: shanten(packed, 4, True), [pack(hand) for hand in hands]),
        each(lambda hand: shanten(pack(hand), 4, True), hands),
        each(Shanten.calculate_shanten, [count_kinds(hand) for hand in hands]),
    )


def discard_rates(seed):
    hands = dealt_hands(seed, 600)
    packed = [(pack(hand), set(hand)) for hand in hands]
    return (
        each(lambda hand: {kind: useful_kinds(hand[0] - WEIGHT[kind], 4, True) for kind in hand[1]}, packed),
        each(discard_evaluation, [JansouHand(tuple(parse_mpsz(notation(hand)))) for hand in hands]),
    )


def process_milliseconds():
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def measure(_seed):
        before = used()
        subprocess.run([sys.executable, "-m", "mahjong_desktop", *SCORE.split()], check=True, capture_output=True)
        return (1000 * (used() - before),)

    return medians(measure, 15)[0]


def medians(measure, rounds=ROUNDS):
    results = [measure(seed) for seed in range(rounds + 1)][1:]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def rows():
    ours, jansou, riichienv = medians(play_rates)
    yield Row("Hands of random play a second, against jansou", ours, jansou, "at least 2×")
    yield Row("The same, against riichienv driven from Python", ours, riichienv, "aim for 1×")
    yield Row("Riichi scorings a second, against mahjong", *medians(scoring_rates), "at least 2×")
    packed, from_tiles, mahjong = medians(shanten_rates)
    yield Row("Shanten a second, each side on its own form of hand, against mahjong", packed, mahjong, "at least 25×")
    yield Row("The same, with ours starting from a list of tiles", from_tiles, mahjong)
    yield Row("Useful tiles for every discard, hands a second, against jansou", *medians(discard_rates), "at least 10×")
    yield Row("`score` as a whole process, ms", process_milliseconds(), target="under 150")
