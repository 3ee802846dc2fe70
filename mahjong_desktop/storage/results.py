"""What a finished match adds to each person's statistics. It is worked out once, as the match is saved."""

from collections.abc import Iterable
from sqlite3 import Connection

from mahjong_desktop.core.ruleset import Standing
from mahjong_desktop.core.score import Line, Score, Unit
from mahjong_desktop.game import table_after
from mahjong_desktop.records.native import Record

_NOT_YAKU = {"dora", "ura_dora", "red_fives"}


def multipliers(score: Score) -> list[Line]:
    """Yaku and dora, or under Yahoo rules the doubles and limit hands."""
    return [line for line in score.lines if line.unit not in (Unit.POINTS, Unit.FU)]


def _yaku(score: Score) -> set[str]:
    return {line.rule for line in multipliers(score)} - _NOT_YAKU


def count(database: Connection, match: str, saved: float, record: Record, standings: Iterable[Standing]) -> None:
    tables = [table_after(hand.events) for hand in record.hands]
    for standing in standings:
        seat = standing.seat
        if record.players[seat].bot:
            continue
        wins = {
            number: shown.score
            for number, table in enumerate(tables)
            for shown in (table.result.hands if table.result else ())
            if shown.seat == seat and shown.won and shown.score
        }
        best_hand = max(wins, key=lambda number: wins[number].total, default=0)
        row = {
            "match": match,
            "seat": seat,
            "person": record.players[seat].name,
            "rules": record.rules.name,
            "saved": saved,
            "rank": standing.rank,
            "hands": len(tables),
            "wins": len(wins),
            "deal_ins": sum(table.result is not None and table.result.loser == seat for table in tables),
            "calls": sum(not table.players[seat].is_closed for table in tables),
            "riichis": sum(table.players[seat].riichi for table in tables),
            "winnings": sum(score.total for score in wins.values()),
            "best": wins[best_hand].total if wins else 0,
            "best_hand": best_hand,
            "yaku": " ".join(rule for score in wins.values() for rule in sorted(_yaku(score))),
        }
        database.execute(
            f"INSERT INTO results ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
        )
