"""Fits the tables in assets/tables/<rules>.json.

    python -m tests.bench.fit_models riichi RECORD...    # real games, in any format that the game reads
    python -m tests.bench.fit_models yahoo --self-play 400

Every fourth game is held out for calibration.py. The models add up their clues (ai/clues.py), with a ridge penalty.
"""

import argparse
import json
import math
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from mahjong_desktop.ai.arena import Tally, run_match
from mahjong_desktop.ai.bots import choose
from mahjong_desktop.ai.clues import Opponent, release_clues, safe_kinds, wall_clues
from mahjong_desktop.ai.evaluator import stakes_for
from mahjong_desktop.ai.skill import SKILLS
from mahjong_desktop.core.actions import WIN
from mahjong_desktop.core.events import Discarded, seats_from
from mahjong_desktop.core.shanten import waits
from mahjong_desktop.core.table import Offer, Table
from mahjong_desktop.core.tiles import TILES, count_kinds
from mahjong_desktop.game import Match
from mahjong_desktop.records.files import read_file
from mahjong_desktop.rules import DEFAULT_RULES

TABLES = Path(__file__).parents[2] / "assets" / "tables"
LINKS = {"ready": "logit", "wait": "logit", "size": "identity", "wall": "log", "release": "log"}


class Rows:
    def __init__(self):
        self.numbers, self.clues, self.outcomes, self.exposures = {}, [], [], []

    def add(self, clues, outcome, exposure=1.0):
        self.clues.append([self.numbers.setdefault(clue, len(self.numbers)) for clue in clues])
        self.outcomes.append(outcome)
        self.exposures.append(exposure)

    def fit(self, link, sweeps=60, ridge=4.0):
        """Newton steps on one column of clues at a time."""
        columns, outcomes, exposures = np.array(self.clues).T.copy(), np.array(self.outcomes), np.array(self.exposures)
        weights, total = np.zeros(len(self.numbers)), np.zeros(len(outcomes))
        for _ in range(sweeps):
            for place, column in enumerate(columns):
                if link == "logit":
                    mean = 1 / (1 + np.exp(-total))
                    variance = mean * (1 - mean)
                elif link == "log":
                    mean = variance = exposures * np.exp(total)
                else:
                    mean, variance = total, exposures
                penalty = ridge if place else ridge / 40  # the first column carries the intercept
                slope = np.bincount(column, outcomes - mean, len(weights)) - penalty * weights
                curve = np.bincount(column, variance, len(weights))
                step = np.clip(slope / (curve + penalty), -1, 1) * (curve > 0)
                weights += step
                total += step[column]
        named = {" ".join([clue[0], *(str(int(part)) for part in clue[1:])]): n for clue, n in self.numbers.items()}
        return {name: round(weights[number], 2) for name, number in sorted(named.items())}


def discards(hand):
    """Each discard with the whole table as it was just before, and whether it ended the hand by dealing in."""
    table = Table.start(hand.events[0])
    last = [event for event in hand.events if isinstance(event, Discarded)][-1:]
    for event in hand.events[1:]:
        if isinstance(event, Discarded):
            yield table, event, event is last[0] and hand.result is not None and hand.result.loser == event.seat
        table.apply(event)


def wins_on(rules, table, seat, kind):
    return WIN in rules.menu(replace(table, offer=Offer(TILES[kind])), seat)


def observe(rules, hand, rows, chance):
    for table, event, dealt_in in discards(hand):
        seat, dora = event.seat, rules.dora_kinds(table)
        unseen = table.unseen(seat)
        held = sorted({tile.kind for tile in table.players[seat].tiles})
        for other in seats_from(seat)[1:]:
            player = table.players[other]
            waiting = waits(player.packed, player.sets_needed, rules.irregular_hands)
            sampled = not player.riichi and other == (seat + 1) % 4
            if not (waiting or sampled):
                continue
            opponent = Opponent(table, other, unseen, dora)
            if sampled:
                rows["ready"].add(opponent.ready_clues(), bool(waiting))
            if waiting:
                stakes = stakes_for(rules, table, seat, SKILLS["easy"])
                kinds = [kind for kind in held if not (stakes.furiten and safe_kinds(player) >> kind & 1)]
                for kind, clues in zip(kinds, opponent.wait_clues(kinds), strict=True):
                    rows["wait"].add(clues, bool(waiting >> kind & 1) and wins_on(rules, table, other, kind))
                if dealt_in and other in hand.result.winners:
                    score = next(shown.score for shown in hand.result.hands if shown.seat == other)
                    size = min(8, score.han or 8) if stakes.furiten else math.log2(score.points << score.doubles)
                    size -= stakes.shown_size(other) + (event.tile.red or dora >> event.tile.kind & 1)
                    rows["size"].add(opponent.size_clues(), size)
        if chance.random() < 0.08:
            observe_wall(table, seat, unseen, dora, rows["wall"])
        watcher = chance.choice(seats_from(seat)[1:])
        if not table.players[seat].riichi and chance.random() < (0.8 if table.players[watcher].riichi else 0.25):
            unseen = table.unseen(watcher)
            for kind, clues in enumerate(release_clues(table, watcher, unseen, dora, table.players[watcher].riichi)):
                if unseen[kind] and not (
                    table.players[watcher].riichi and safe_kinds(table.players[watcher]) >> kind & 1
                ):
                    rows["release"].add(clues, kind == event.tile.kind, unseen[kind] / sum(unseen))


def observe_wall(table, seat, unseen, dora, rows):
    concealed = count_kinds(tile for other in seats_from(seat)[1:] for tile in table.players[other].tiles)
    share = 1 - sum(concealed) / sum(unseen)
    for kind, clues in enumerate(wall_clues(table, seat, unseen, dora)):
        if unseen[kind]:
            rows.add(clues, unseen[kind] - concealed[kind], unseen[kind] * share)


def self_play(rules, seeds):
    def answer(hand, seat):
        return choose("normal", rules, hand.table.view(seat), seat, hand.prompts[seat])

    for seed in seeds:
        match = Match(rules, seed)
        run_match(match, answer, [Tally() for _ in range(4)])
        yield match.logs()


def chosen_hands(description, held_out):
    """The rules and the hands that the command line asks for: every fourth game's, or all the others'."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rules", choices=DEFAULT_RULES)
    parser.add_argument("records", nargs="*", type=Path)
    parser.add_argument("--self-play", type=int, default=0, metavar="GAMES")
    arguments = parser.parse_args()
    rules = DEFAULT_RULES[arguments.rules]
    recorded = [record.hands for path in sorted(arguments.records) for record in read_file(path)]
    games = [game for number, game in enumerate(recorded) if is_held_out(number) == held_out]
    games += self_play(rules, [seed for seed in range(arguments.self_play) if is_held_out(seed) == held_out])
    if not games:
        parser.error("give at least four games, as records or with --self-play")
    print(f"{sum(map(len, games)):,} hands from {len(games)} games")
    return rules, [hand for game in games for hand in game]


def is_held_out(number):
    return number % 4 == 3


def main():
    rules, hands = chosen_hands(__doc__, held_out=False)
    rows, chance = defaultdict(Rows), random.Random(0)
    for hand in hands:
        observe(rules, hand, rows, chance)
    tables = {name: rows[name].fit(link) for name, link in LINKS.items()}
    (TABLES / f"{rules.name}.json").write_text(json.dumps(tables, separators=(",", ":")).replace("},", "},\n") + "\n")


if __name__ == "__main__":
    main()
