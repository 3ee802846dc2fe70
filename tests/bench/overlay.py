"""The overlay's speed, and how seldom it warns.

Times are the CPU time of whole frames of the real window at 1920x1080, with the table drawn too. Every hover is the
first on its tile or button in its position, and the overlay's own caches are emptied before each position.
Warnings are counted on real games if MAHJONG_REAL_RECORDS names a folder of them.
"""

from collections import Counter

from mahjong_desktop.core.actions import Declare, Discard
from mahjong_desktop.core.events import Discarded, Melded
from mahjong_desktop.game import Match, table_after
from mahjong_desktop.learn.overlay import grouping
from mahjong_desktop.learn.overlay.preview import Preview
from mahjong_desktop.learn.warnings import warning
from mahjong_desktop.records.files import read_file
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui.app import tune_interpreter
from tests.bench.measuring import Row, milliseconds, percentile, real_games
from tests.ui.driver import Driver

HANDS = 8


def play_one_hand(driver, rules, seed, hovers, positions):
    session = driver.seat(Match(rules, seed))
    scene = driver.scene
    while driver.scene is scene:
        if not session.prompt:
            # One event, and the first frame that shows it. The bots' thinking is not the frame's.
            if event := session.step(1):
                grouping._parts.cache_clear()
                positions.append(milliseconds(lambda: (scene.refresh(event), driver.app._draw())))
            if session.shown.result:
                break
            continue
        scene.board.skip()
        driver.redraw()
        for action in session.prompt.menu:
            if isinstance(action, Declare):
                hovers.append(milliseconds(driver.hover, (session.revision, action)))
            elif isinstance(action, Discard) and not action.riichi:
                hovers.append(milliseconds(driver.hover, driver.tile_key(action)))
        driver.app.ui.targets.pointer = (0, 0)
        session.answer(session._choose("easy", rules, scene.moment.view, 0, session.prompt.menu))
    driver.app.close_all_but_first()


def frame_times(rules, language):
    hovers, positions = [], []
    with Driver((1920, 1080), language, speed="normal") as driver:
        play_one_hand(driver, rules, 0, [], [])  # draws the tile pictures, which happens once
        for seed in range(1, HANDS + 1):
            play_one_hand(driver, rules, seed, hovers, positions)
    return hovers, positions


def warning_counts(paths):
    counts = Counter()
    for record in (record for path in paths for record in read_file(path)):
        for log in record.hands:
            table = table_after(log.events[:1])
            for event in log.events[1:]:
                if isinstance(event, Discarded) or (isinstance(event, Melded) and event.meld.is_claim):
                    move = Declare(event.meld) if isinstance(event, Melded) else Discard(*_fields(event))
                    counts[type(move)] += 1
                    counts[type(move), "warned"] += bool(warning(Preview(record.rules, table, event.seat), move))
                table.apply(event)
    return counts


def _fields(event):
    return event.tile, event.drawn, event.riichi


def rows():
    tune_interpreter()
    for rules, language in ((RiichiRules(), "en"), (RiichiRules(), "ja"), (YahooRules(), "en")):
        hovers, positions = frame_times(rules, language)
        for name, times in (("a hover", hovers), ("a new position", positions)):
            what = f"Overlay: the frame of {name}, p99 ms of {len(times):,} ({rules.name}, {language})"
            yield Row(what, percentile(times), target="under 16.7")
    if paths := real_games("tenhou/*.json") + real_games("league/*")[:60]:
        counts = warning_counts(paths)
        for move, name in ((Declare, "calls"), (Discard, "discards")):
            what = f"Warnings for every 100 {name} in real games, of {counts[move]:,}"
            yield Row(what, 100 * counts[move, "warned"] / counts[move])
