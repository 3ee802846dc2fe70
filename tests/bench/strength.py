"""How strong and how fast the bots are. Results are kept a game a line, so a run can be stopped and resumed.

    python -m tests.bench.strength riichi hard,peer,peer,peer --games 1000 --seed 7000 --results FILE

A seat is a level, or `peer` for majiang-ai. The peer plays memoised, except that every `--shipped-every`th game
it plays as shipped, and only those games time it. Times are CPU time for each decision after a draw.
Several processes may share one results file: give each its own `--part`, such as 0/2 and 1/2.
"""

import argparse
import time
import zlib
from functools import cache
from pathlib import Path

from msgspec import Struct
from rich.progress import track

from mahjong_desktop.ai.arena import Tally, rotated, run_match, summarise, timing
from mahjong_desktop.ai.bots import choose
from mahjong_desktop.core.codec import decode, encode
from mahjong_desktop.game import Match
from mahjong_desktop.rules import DEFAULT_RULES
from tests.bench.peer import Peer, install


class Game(Struct):
    series: str
    number: int
    shipped: bool
    refused: int
    moves: int  # a checksum of every decision, to show that two runs played alike
    tallies: list[Tally]


peer_process = cache(Peer)


def play(series, rules, seats, seed, number, shipped):
    entrants, tallies = rotated(number), [Tally() for _ in seats]
    peer = peer_process(not shipped) if "peer" in seats else None

    def answer(hand, seat):
        level, table = seats[entrants[seat]], hand.table
        if level == "peer":
            action, seconds = peer.answer(hand, seat)
        else:
            started = time.process_time()
            action = choose(level, rules, table.view(seat), seat, hand.prompts[seat])
            seconds = time.process_time() - started
        if table.offer is None and table.players[seat].drawn:
            tallies[entrants[seat]].time(seconds)
        return action

    match = Match(rules, seed << 32 | number)
    if peer:
        peer.refused = 0
    run_match(match, answer, [tallies[entrant] for entrant in entrants])
    moves = zlib.crc32(encode([log.decisions for log in match.logs()]))
    return Game(series, number, shipped, peer.refused if peer else 0, moves, tallies)


def stored(path, series):
    games = [decode(line, Game) for line in path.read_bytes().splitlines()] if path.exists() else []
    return {game.number: game for game in games if game.series == series}


def report(seats, games):
    hands, refused = sum(game.tallies[0].hands for game in games), sum(game.refused for game in games)
    print(f"{len(games)} games, {hands} hands, {refused} of the peer's replies refused")
    for level in dict.fromkeys(seats):
        places = [place for place, seat in enumerate(seats) if seat == level]
        all_games = summarise(level, [game.tallies[place] for game in games for place in places])
        timed = [game.tallies[place] for game in games if game.shipped or level != "peer" for place in places]
        error = f" ± {all_games.rank_error:.3f}" if len(places) == 1 else ""
        print(
            f"{level:7} rank {all_games.mean_rank:.3f}{error}  score {all_games.mean_score:.0f}"
            f"  wins {all_games.win_rate:.1%}  deal-ins {all_games.deal_in_rate:.1%}"
            f"  riichi {all_games.riichi_rate:.1%}  calls {all_games.call_rate:.1%}"
        )
        if timed:
            ms = summarise(level, timed).decision_ms
            print(f"{'':7} {ms.mean:.1f} ms a draw, p99 {ms.p99:.0f} ms, over {len(timed) // len(places)} games")


def rows():
    """(what, ours, peer, ratio, target): the times alone, from a few games. Strength takes the long run above."""
    install()
    rules, seats = DEFAULT_RULES["riichi"], ["hard", "peer", "peer", "peer"]
    games = [play("", rules, seats, 0, number, shipped=True).tallies for number in range(4)]
    ours, peer = timing([game[0] for game in games]), timing([tally for game in games for tally in game[1:]])
    return [
        ("Milliseconds a draw, against majiang-ai as shipped", ours.mean, peer.mean, ours.mean / peer.mean, 0.5),
        ("The same at the 99th percentile", ours.p99, peer.p99, ours.p99 / peer.p99, 0.5),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rules", choices=DEFAULT_RULES)
    parser.add_argument("seats")
    parser.add_argument("--games", type=int, required=True, help="0 only reports what is stored")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--results", type=Path, required=True)
    parser.add_argument("--shipped-every", type=int, default=49, help="0 for never")
    parser.add_argument("--part", default="0/1")
    arguments = parser.parse_args()
    seats, (part, parts) = arguments.seats.split(","), map(int, arguments.part.split("/"))
    series = f"{arguments.rules} {arguments.seats} {arguments.seed}"
    if "peer" in seats:
        install()
    done = stored(arguments.results, series)
    for number in track([n for n in range(arguments.games) if n not in done and n // 4 % parts == part]):
        shipped = arguments.shipped_every > 0 and (number + 1) % arguments.shipped_every == 0
        game = play(series, DEFAULT_RULES[arguments.rules], seats, arguments.seed, number, shipped)
        with arguments.results.open("ab") as file:
            file.write(encode(game) + b"\n")
    report(seats, list(stored(arguments.results, series).values()))


if __name__ == "__main__":
    main()
