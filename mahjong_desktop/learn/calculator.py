"""One hand under both rule sets."""

import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from mahjong_desktop.core.events import SEATS, Setup
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.score import Holding, Score, Transfer
from mahjong_desktop.core.shanten import waits
from mahjong_desktop.core.table import Player, Table
from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.core.tiles import EAST, TILES, Tiles, kinds_in
from mahjong_desktop.learn.draft import Draft, read_draft
from mahjong_desktop.rules import RiichiRules, Rules, YahooRules
from mahjong_desktop.rules.entry import RIICHI_ONLY, YAHOO_ONLY, Entry, read_entry

NO_CONDITIONS = Entry("")
# What every hand passes through while it is being typed.
_HALF_TYPED = ("errors.tiles.no_suit", "calculator.bracket", "calculator.no_tile_after")


class Verdict(Struct, frozen=True):
    """What one rule set makes of a hand: a score, or the reason that there is none."""

    rules: Rules
    hand: Holding | None = None
    score: Score | None = None
    transfers: tuple[Transfer, ...] = ()  # seats are numbered by their winds
    discarder: int | None = None  # any seat will do, where it alone pays
    problem: Message | None = None
    waits: Tiles = ()


class Comparison(Struct, frozen=True):
    verdicts: tuple[Verdict, ...] = ()
    problem: Message | None = None  # one that stops both rule sets
    prompt: Message | None = None  # nothing is wrong, but the hand is not all there yet


def typed_number(text: str, what: Message, blank: int | None = None) -> int:
    digits = unicodedata.normalize("NFKC", text).strip().replace(",", "")
    if not digits and blank is not None:
        return blank
    if not digits.isdecimal():
        raise Refusal("calculator.not_a_number" if digits else "calculator.no_number", what=what, text=text.strip())
    return int(digits)


def yahoo_with_limit(text: str) -> YahooRules:
    return YahooRules(limit=typed_number(text, Message("calculator.the_limit")))


def payments(rules: Rules, hand: Holding, score: Score, counters: int = 0) -> tuple[tuple[Transfer, ...], int | None]:
    """What a winning hand collects, and the seat that stands for the discarder if it alone pays."""
    setup = Setup(hand.round_wind, EAST, tuple(SEATS), (0,) * 4, counters)
    table = Table(setup, [Player(0) for _ in SEATS], live=0, turn=EAST, sticks=0)
    loser = None if hand.self_drawn else (hand.seat_wind + 1) % 4
    transfers = tuple(rules.win_transfers(table, hand.seat_wind, score, loser))
    return transfers, loser if all(transfer.payer == loser for transfer in transfers) else None


def verdict(rules: Rules, draft: Draft, conditions: Entry, counters: int = 0) -> Verdict:
    """Whatever only the other rule set has is left out."""
    yahoo = isinstance(rules, YahooRules)
    entry = (draft.without_red_fives() if yahoo else draft).entry(conditions)
    foreign = {field: getattr(NO_CONDITIONS, field) for field in (RIICHI_ONLY if yahoo else YAHOO_ONLY)}
    try:
        hand = read_entry(replace(entry, **foreign), rules)
        score = rules.score(hand)
    except Refusal as refusal:
        return Verdict(rules, problem=refusal.message)
    transfers, discarder = payments(rules, hand, score, counters) if hand.winning else ((), None)
    return Verdict(rules, hand, score, transfers, discarder)


def _waits(rules: Rules, draft: Draft) -> Tiles:
    kinds = kinds_in(waits(pack(draft.concealed), 4 - len(draft.melds), rules.irregular_hands))
    return tuple(TILES[kind] for kind in kinds if draft.has_left(TILES[kind]))


def compare(text: str, conditions: Entry, limit: str, counters: str) -> Comparison:
    """The texts are as typed."""
    try:
        draft = read_draft(text)
        draft.check_copies()
        both = yahoo_with_limit(limit), RiichiRules()
        on_table = typed_number(counters, Message("calculator.the_counters"), 0)
        # The tiles are checked alone first: what is wrong with them is wrong in both games.
        read_entry(replace(draft, indicators=(), ura_indicators=()).without_red_fives().entry(NO_CONDITIONS), both[0])
    except Refusal as refusal:
        if refusal.message.key.startswith("errors.entry.size") and draft.missing > 0:
            return Comparison(
                prompt=Message("calculator.add_more" if draft.tiles else "calculator.begin", count=draft.missing)
            )
        if refusal.message.key in _HALF_TYPED:
            return Comparison(prompt=refusal.message)
        return Comparison(problem=refusal.message)
    yahoo, riichi = (verdict(rules, draft, conditions, on_table) for rules in both)
    if yahoo.problem and (yahoo.problem == riichi.problem or not draft.winning):
        return Comparison(problem=yahoo.problem)
    return Comparison(
        tuple(each if each.transfers else replace(each, waits=_waits(each.rules, draft)) for each in (yahoo, riichi))
    )
