"""One person's statistics under one rule set."""

from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple

from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.score import Score
from mahjong_desktop.core.text import Refusal, has_entry
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.game import table_after
from mahjong_desktop.records.native import Record
from mahjong_desktop.rules import DEFAULT_RULES
from mahjong_desktop.storage.matches import LAST_SECOND, Store, read, read_summary
from mahjong_desktop.storage.saved import Summary

RECENT = 30
_SOUND = f"rank BETWEEN 1 AND 4 AND seat BETWEEN 0 AND 3 AND results.saved BETWEEN 0 AND {LAST_SECOND}"
_THEIRS = f"WHERE person = ? AND rules = ? AND {_SOUND}"


class Placing(NamedTuple):
    saved: float
    seat: int
    rank: int
    summary: Summary


class BestHand(NamedTuple):
    record: Record
    saved: float
    seat: int
    number: int
    score: Score
    melds: tuple[Meld, ...]
    bonus: Tiles


class Statistics(NamedTuple):
    places: list[int]  # how many firsts, seconds, thirds and fourths
    hands: int
    wins: int
    deal_ins: int
    calls: int  # hands in which a discard was claimed for a set
    riichis: int
    winnings: int  # the winning hands' totals
    yaku: list[tuple[str, int]]  # in how many wins, the commonest first
    recent: list[Placing]  # the latest last
    best: BestHand | None

    @property
    def matches(self) -> int:
        return sum(self.places)

    @property
    def mean_place(self) -> float:
        return sum(rank * count for rank, count in enumerate(self.places, 1)) / self.matches


def people(store: Store) -> list[tuple[str, str]]:
    """Each name and rule set that has statistics, the most lately played first."""
    query = "SELECT person, rules FROM results GROUP BY person, rules ORDER BY max(saved) DESC"
    found = store.database.run(lambda database: database.execute(query).fetchall())
    return [(person, rules) for person, rules in found if isinstance(person, str) and rules in DEFAULT_RULES]


def statistics(store: Store, person: str, rules: str) -> Statistics | None:
    return store.database.run(lambda database: _gather(database, (person, rules)))


def _gather(database: Connection, whose: tuple[str, str]) -> Statistics | None:
    *totals, yaku = database.execute(
        f"""SELECT total(rank = 1), total(rank = 2), total(rank = 3), total(rank = 4), total(hands), total(wins),
        total(deal_ins), total(calls), total(riichis), total(winnings), group_concat(yaku, ' ')
        FROM results {_THEIRS}""",
        whose,
    ).fetchone()
    *places, hands, wins, deal_ins, calls, riichis, winnings = map(int, totals)
    if not (hands and any(places)):
        return None
    made = [
        (rule, count) for rule, count in Counter((yaku or "").split()).most_common() if has_entry(f"score.line.{rule}")
    ]
    latest = database.execute(
        f"""SELECT results.saved, seat, rank, summary FROM results JOIN matches ON id = match {_THEIRS}
        ORDER BY results.saved DESC LIMIT {RECENT}""",
        whose,
    ).fetchall()
    recent = [Placing(saved, seat, rank, whole) for saved, seat, rank, data in latest if (whole := read_summary(data))]
    return Statistics(
        places, hands, wins, deal_ins, calls, riichis, winnings, made, recent[::-1], _best(database, whose)
    )


def _best(database: Connection, whose: tuple[str, str]) -> BestHand | None:
    """The best that can still be read."""
    query = f"SELECT match, saved, seat, best_hand FROM results {_THEIRS} AND wins ORDER BY best DESC, saved LIMIT 5"
    for match, saved, seat, number in database.execute(query, whose).fetchall():
        try:
            record = read(database, match)[1].record
            table = table_after(record.hands[number].events)
        except (Refusal, IndexError, TypeError):
            continue
        player = table.players[seat]
        for shown in table.result.hands if table.result else ():
            if shown.seat == seat and shown.score:
                return BestHand(record, saved, seat, number, shown.score, player.melds, player.bonus)
    return None
