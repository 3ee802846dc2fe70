"""How one screen opens another. Each is imported on first use, which keeps start-up short and avoids cycles."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mahjong_desktop.rules import Rules

if TYPE_CHECKING:
    from mahjong_desktop.game import Match
    from mahjong_desktop.play.session import Session
    from mahjong_desktop.records.native import Participant, Record
    from mahjong_desktop.rules.entry import Entry
    from mahjong_desktop.ui.app import App


def seat_match(
    app: "App",
    match: "Match",
    players: Sequence["Participant"],
    *,
    hidden: bool = False,
    timed: bool = False,
    practice: bool = False,
) -> "Session":
    """Open the table on a match, new or resumed."""
    from mahjong_desktop.play.hidden import HiddenSession
    from mahjong_desktop.play.session import Session
    from mahjong_desktop.ui.scenes.hidden_play import HiddenPlayScene
    from mahjong_desktop.ui.scenes.play import PlayScene

    if hidden and sum(not player.bot for player in players) > 1:
        private = HiddenSession(match, players, app.executor, timed=timed, practice=practice)
        app.open(HiddenPlayScene(app, private))
        return private
    session = Session(match, players, app.executor, timed=timed, practice=practice)
    app.open(PlayScene(app, session))
    return session


def start_match(
    app: "App",
    rules: Rules,
    players: Sequence["Participant"],
    *,
    hidden: bool = False,
    timed: bool = False,
    seed: int | None = None,
) -> None:
    from mahjong_desktop.game import Match

    if seed is None and app.settings.random_east:
        first = random.randrange(4)
        players = (*players[first:], *players[:first])
    match = Match(rules, random.getrandbits(48) if seed is None else seed)
    app.library.keep(seat_match(app, match, players, hidden=hidden, timed=timed))


def quick_start(app: "App", rule_set: str) -> None:
    """One person against three bots, with the options and levels last chosen."""
    from mahjong_desktop.play.seats import participants
    from mahjong_desktop.storage.settings import Settings

    settings = app.settings
    seats = settings.solo_seats if settings.solo_seats.count("human") == 1 else Settings().solo_seats
    start_match(app, getattr(settings, rule_set), participants(seats, settings.names), timed=settings.clock)


def show_setup(app: "App", hot_seat: bool = False) -> None:
    from mahjong_desktop.ui.scenes.setup import SetupScene

    app.open(SetupScene(app, hot_seat))


def show_hot_seat(app: "App") -> None:
    show_setup(app, hot_seat=True)


def show_settings(app: "App") -> None:
    from mahjong_desktop.ui.scenes.settings import SettingsScene

    app.open(SettingsScene(app))


def show_keys(app: "App") -> None:
    from mahjong_desktop.ui.scenes.keys import KeysScene

    app.scene.close() if isinstance(app.scene, KeysScene) else app.open(KeysScene(app))


def show_about(app: "App") -> None:
    from mahjong_desktop.ui.scenes.about import AboutScene

    app.open(AboutScene(app))


def show_rules(app: "App", rules: Rules | None = None, rule: str | None = None) -> None:
    """The rule book, open at the entry for a score line's rule if one is given."""
    from mahjong_desktop.ui.scenes.rule_book import RuleBookScene

    app.open(RuleBookScene(app, rules, rule))


def show_calculator(app: "App", hand: str = "", conditions: "Entry | None" = None) -> None:
    from mahjong_desktop.ui.scenes.calculator import CalculatorScene

    app.open(CalculatorScene(app, hand, conditions))


def show_lessons(app: "App") -> None:
    from mahjong_desktop.ui.scenes.lessons import LessonsScene

    app.open(LessonsScene(app))


def start_first_lesson(app: "App") -> None:
    from mahjong_desktop.ui.scenes.lessons import LessonsScene

    lessons = LessonsScene(app)
    app.open(lessons)
    lessons.start_first()


def show_error(app: "App", error: Exception) -> None:
    from mahjong_desktop.ui.scenes.error import recover

    recover(app, error)


def show_history(app: "App") -> None:
    from mahjong_desktop.ui.scenes.history import HistoryScene

    app.open(HistoryScene(app))


def show_statistics(app: "App") -> None:
    from mahjong_desktop.ui.scenes.statistics import StatisticsScene

    app.open(StatisticsScene(app))


def show_replay(app: "App", record: "Record", seat: int = 0, *, review: bool = False, hand: int = 0) -> None:
    from mahjong_desktop.ui.scenes.replay import ReplayScene

    if isinstance(app.scene, ReplayScene):
        app.scene.close()
    viewer = ReplayScene(app, record, seat)
    viewer.seek(viewer.timeline.hand_starts[hand])
    if review:
        viewer.show_review()
    app.open(viewer)
