"""Stores with matches in them, for tests, pictures and benchmarks."""

import random
import sqlite3
from contextlib import closing
from itertools import count
from unittest.mock import patch

from msgspec.structs import replace

from mahjong_desktop.game import Match
from mahjong_desktop.play.seats import participants
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.matches import Slot, Store
from mahjong_desktop.storage.saved import Mode, Saved
from tests.records.matches import play_out, recorded

RIICHI, YAHOO = RiichiRules(rounds=1), YahooRules()
SOLO = participants(("human", "normal", "normal", "hard"))
LONG_NAMES = ("<b>", "W" * 20, "寿限無寿限無五劫の擦り切れ海砂利水魚の水", "Александра Фёдоровна")
FIRST_DAY = 1_772_390_000


def people(*names):
    return (*map(Participant, names), *SOLO[len(names) :])


def finished(seed, rules=RIICHI, players=SOLO, **mode):
    return Saved(replace(recorded(seed, rules), players=players), Mode("finished", **mode))


def unfinished(seed, rules=RIICHI, players=SOLO, hands=1, decisions=12, **mode):
    """So many decisions into the hand that follows so many."""
    logs = recorded(seed, rules).hands
    match = Match(rules, seed, [*logs[:hands], replace(logs[hands], decisions=())])
    play_out(match.hand, random.Random(seed), decisions)
    return Saved(Record.of_match(match, players), Mode("unfinished", **mode))


def variety():
    """One of each kind that the history shows."""
    return [
        finished(1),
        finished(2, YAHOO, people(*LONG_NAMES), hidden=True),
        finished(3, players=people(*LONG_NAMES), timed=True),
        finished(1, YAHOO, practice=True),
        finished(2, players=participants(["easy"] * 4)),
        Saved(finished(4, players=people(*(name * 3 for name in LONG_NAMES))).record, Mode("imported")),
        unfinished(2, YAHOO, people(*LONG_NAMES[1:3]), hidden=True, timed=True),
        unfinished(3, hands=0),
    ]


def stock(*matches, folder=None):
    """Saves them some hours apart, the last latest. Gives their ids."""
    store, slots = Store(folder or data_folder()), [Slot() for _ in matches]
    with patch("mahjong_desktop.storage.matches.time") as clock:
        clock.time.side_effect = count(FIRST_DAY, 68_420)
        for slot, saved in zip(slots, matches, strict=True):
            store.save(slot, saved)
    return [slot.id for slot in slots]


def stored(folder=None):
    """Every match, the latest first."""
    store = Store(folder or data_folder())
    return [store.load(entry.id)[1] for entry in store.page(None, 0, 1000).entries]


def play_turns(driver, turns):
    session = driver.scene.session
    for _ in range(turns):
        driver.until(lambda: session.prompt)
        driver.pass_or_discard()
    driver.until(lambda: session.prompt)
    return session


def notices(driver):
    return " ".join(map(str, driver.app.notices.shown))


def sql(statement, *values):
    with closing(sqlite3.connect(data_folder() / "matches.sqlite3")) as database, database:
        return database.execute(statement, values).fetchall()


def multiply(times):
    """Clones every match, each clone older than the last, until there are so many of each."""
    clones = f"WITH RECURSIVE clones(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM clones WHERE n < {times - 1})"
    older = "saved - n * 86400.0"
    figures = "rank, hands, wins, deal_ins, calls, riichis, winnings, best, best_hand, yaku"
    for table, columns in {
        "matches": f"id || n, origin || n, revision, {older}, state, randomblob(16), summary, header",
        "hands": "match || n, number, log",
        "results": f"match || n, seat, person, rules, {older}, {figures}",
    }.items():
        sql(f"{clones} INSERT INTO {table} SELECT {columns} FROM clones, {table}")
