"""Whether events could have happened at a real table, under any house rules.

What passes here can be applied to a table and shown. Whether our rules allow it is for `replay` to say.
"""

from collections.abc import Callable
from typing import Any

from mahjong_desktop.core.actions import Declare
from mahjong_desktop.core.events import (
    SEATS,
    BonusExposed,
    Dealt,
    Discarded,
    Drew,
    Ending,
    Event,
    HandEnded,
    HandStarted,
    IndicatorFlipped,
    Melded,
    Origin,
    ShownHand,
    StickPaid,
)
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, Meld, alike_claims, chow_claims, own_kongs
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.score import Score
from mahjong_desktop.core.score_text import line_name, step_text, summary
from mahjong_desktop.core.table import STICK, Player, Table
from mahjong_desktop.core.text import Refusal, has_entry
from mahjong_desktop.core.tiles import TILES, Tile, Tiles, in_order
from mahjong_desktop.core.wall import DEAD_WALL, DEALT, MOST_INDICATORS
from mahjong_desktop.game import HandLog
from mahjong_desktop.rules import Rules

MOST_POINTS = 10**9
_MOST_COUNTERS = 999
_MOST_IN_A_LINE = 64
_FROM_WALL = Origin.WALL  # looking a member up is slow, and this is needed for every draw


class ImpossibleMove(Refusal):
    """A move that no rules could allow, such as discarding a tile that is not held."""


def _need(condition: object, fault: str, **values: object) -> None:
    if not condition:
        raise ImpossibleMove(f"records.move.{fault}", **values)


def _valid(condition: object, part: str) -> None:
    if not condition:
        raise Refusal(f"records.invalid.{part}")


def _held(player: Player) -> int:
    """13 between turns, and 14 on turn."""
    return player.size + 3 * len(player.melds)


class Witness:
    """A table that takes only events that could happen next. Hands may be unseen."""

    def __init__(self, started: HandStarted) -> None:
        setup = started.setup
        _valid(setup.round_wind in SEATS and setup.opener in SEATS and sorted(setup.winds) == [*SEATS], "setup")
        _valid(len(setup.scores) == 4 and max(map(abs, setup.scores)) <= MOST_POINTS, "setup")
        _valid(0 <= setup.counters <= _MOST_COUNTERS and 0 <= setup.sticks <= _MOST_COUNTERS, "setup")
        self.table = Table.start(started)
        self.events: list[Event] = [started]
        self._left = [1 if tile.bonus else 4 for tile in TILES]

    def add(self, event: Event) -> None:
        """Raises a Refusal, and leaves the table as it was, if the event cannot happen."""
        table, kind = self.table, type(event)
        if table.result is not None or kind is HandStarted:
            raise ImpossibleMove("records.move.after_end")
        if (kind is Dealt) != (len(self.events) <= 4):
            raise Refusal("records.invalid.deal")
        _CHECKS[kind](self, event)
        table.apply(event)
        self.events.append(event)

    def _take(self, tile: Tile) -> None:
        if not self._left[tile.kind]:
            raise Refusal("records.too_many_copies", tile=TILES[tile.kind])
        self._left[tile.kind] -= 1

    def _player(self, seat: int) -> Player:
        if not 0 <= seat < 4:
            raise Refusal("records.invalid.seat")
        return self.table.players[seat]

    def _player_on_turn(self, seat: int) -> Player:
        table = self.table
        player = table.players[table.turn]
        if seat != table.turn or table.offer is not None or _held(player) != 14:
            raise ImpossibleMove("records.move.out_of_turn")
        return player

    def _check_deal(self, event: Dealt) -> None:
        _valid(not self._player(event.seat).size and (event.tiles is None or len(event.tiles) == 13), "deal")
        for tile in event.tiles or ():
            self._take(tile)

    def _check_draw(self, event: Drew) -> None:
        table, offer, player = self.table, self.table.offer, self._player(event.seat)
        if event.origin is _FROM_WALL:
            in_turn = offer is not None and offer.kong is None and event.seat == (table.turn + 1) % 4
            if not table.live:
                raise ImpossibleMove("records.move.wall_empty")
        elif event.origin is Origin.DEAL:
            in_turn = not table.discards and not table.kongs and (event.seat == table.turn or _held(player) < 13)
        else:
            in_turn = event.origin is Origin.REPLACEMENT and event.seat == table.turn
            in_turn &= offer is None or offer.kong is not None
        if not in_turn or _held(player) == 14:
            raise ImpossibleMove("records.move.out_of_turn")
        if (event.tile is None) != (player.hand is None):
            raise Refusal("records.invalid.hidden_draw")
        if event.tile is not None:
            self._take(event.tile)

    def _check_discard(self, event: Discarded) -> None:
        hand = self._player_on_turn(event.seat).hand
        if event.tile.bonus or (hand is not None and event.tile not in hand):
            raise ImpossibleMove("records.move.not_held", tile=event.tile)

    def _check_bonus(self, event: BonusExposed) -> None:
        _need(event.tile.bonus and event.tile in (self._player(event.seat).hand or ()), "not_held", tile=event.tile)
        _need(self.table.offer is None and (event.seat == self.table.turn or not self.table.discards), "out_of_turn")

    def _check_stick(self, event: StickPaid) -> None:
        player = self._player(event.seat)
        _need(player.riichi and not player.stick_paid, "stick")

    def _check_indicator(self, event: IndicatorFlipped) -> None:
        _valid(len(self.table.indicators) < MOST_INDICATORS and not event.tile.bonus, "indicators")
        self._take(event.tile)

    def _check_meld(self, event: Melded) -> None:
        table, offer, seat, meld = self.table, self.table.offer, event.seat, event.meld
        player = self._player(seat)
        _check_meld_shape(meld)
        if meld.is_claim:
            _need(offer and not offer.kong and (offer.tile, table.turn) == (meld.called, meld.source), "no_offer")
            _need(seat != table.turn and _held(player) == 13, "out_of_turn")
            _need(meld.type is not CHOW or seat == (table.turn + 1) % 4, "out_of_turn")
        else:
            self._player_on_turn(seat)
        if meld.type is ADDED_KONG:
            _need(meld.before_adding() in player.melds, "no_pong")
        else:
            _need(len(player.melds) < 4, "not_a_set")
        needed = meld.from_hand
        for tile in needed:
            _need(player.hand is None or player.hand.count(tile) >= needed.count(tile), "not_held", tile=tile)

    def _check_ending(self, ended: HandEnded) -> None:
        table, seats = self.table, [shown.seat for shown in ended.hands]
        _valid(len(set(seats)) == len(seats) and set(seats) <= {*SEATS}, "seat")
        _valid((ended.ending is Ending.WIN) == bool(ended.winners), "result")
        if ended.winners:
            check_winners(table, ended.winners, ended.loser)
        else:
            _valid(ended.loser is None, "result")
        for shown in ended.hands:
            self._check_shown(shown, ended.loser)
        for paid in ended.transfers:
            _valid(paid.payee in SEATS and (paid.payer is None or paid.payer in SEATS), "seat")
            least = -MOST_POINTS if paid.reason == "unexplained" else 0
            _valid(least <= paid.amount <= MOST_POINTS and has_entry(f"score.transfer.{paid.reason}"), "payments")
        sticks = sum(paid.amount for paid in ended.transfers if paid.reason == "sticks")
        _valid(sticks <= table.sticks * STICK and len(ended.transfers) <= _MOST_IN_A_LINE, "payments")
        ura = ended.ura_indicators
        _valid(len(ura) <= MOST_INDICATORS and not any(tile.bonus for tile in ura), "indicators")
        for tile in ura:
            self._take(tile)

    def _check_shown(self, shown: ShownHand, loser: int | None) -> None:
        table, tiles = self.table, shown.concealed
        winning = shown.score.winning if shown.score else None
        _valid(shown.won == (winning is not None), "result")
        if shown.score:
            _check_score(shown.score)
        if winning and loser is None:
            tiles = (*tiles, winning)
        elif winning:
            _valid(table.offer and table.offer.tile.kind == winning.kind, "result")
        _valid(in_order(tiles) == table.players[shown.seat].hand, "result")


_CHECKS: dict[type[Event], Callable[[Witness, Any], None]] = {
    Dealt: Witness._check_deal,
    Drew: Witness._check_draw,
    BonusExposed: Witness._check_bonus,
    Discarded: Witness._check_discard,
    StickPaid: Witness._check_stick,
    Melded: Witness._check_meld,
    IndicatorFlipped: Witness._check_indicator,
    HandEnded: Witness._check_ending,
}


def check_winners(table: Table, winners: list[int], loser: int | None) -> None:
    """That these seats had a tile to win on."""
    if loser is None:
        possible = winners == [table.turn] and table.offer is None and _held(table.players[table.turn]) == 14
    else:
        possible = table.offer is not None and loser == table.turn and loser not in winners
    _need(possible and len(set(winners)) == len(winners), "no_winning_tile")


def _check_meld_shape(meld: Meld) -> None:
    tiles, called, source = meld.tiles, meld.called, meld.source
    _need(len(tiles) in (3, 4) and tiles == in_order(tiles) and not tiles[-1].bonus, "not_a_set")
    if called is None or source is None:
        possible = own_kongs(tiles, ())
    else:
        _need(called in tiles and source in SEATS and (meld.added is None or meld.added in tiles), "not_a_set")
        pong = meld.before_adding()
        _need(called in pong.tiles, "not_a_set")
        rest = pong.from_hand
        possible = alike_claims(rest, pack(rest), called, source, kong=True) + chow_claims(rest, called, source)
        if meld.added and pong in possible:
            possible = own_kongs((meld.added,), (pong,))
    _need(meld in possible, "not_a_set")


def _check_score(score: Score) -> None:
    small = [score.doubles, *(line.amount for line in score.lines if line.unit == "doubles"), score.yakuman]
    large = [score.total, score.points, score.han, score.fu, *(line.amount for line in score.lines)]
    _valid(all(0 <= n <= _MOST_IN_A_LINE for n in small) and all(0 <= n <= MOST_POINTS for n in large), "score")
    lists = [score.lines, score.steps, score.groups, *score.groups, *(line.tiles for line in score.lines)]
    _valid(max(map(len, lists)) <= _MOST_IN_A_LINE and all(score.groups), "score")
    _valid(score.limit or not score.yakuman, "score")
    if score.winning_group is not None:
        _valid(0 <= score.winning_group < len(score.groups), "score")
        _valid(score.winning in score.groups[score.winning_group], "score")
    try:
        _ = summary(score), *map(line_name, score.lines), *map(step_text, score.steps)
    except KeyError:
        raise Refusal("records.invalid.score") from None


def _kinds(tiles: Tiles | list[Tile]) -> list[int]:
    return sorted([tile.kind for tile in tiles])


def check_hand(rules: Rules, hand: HandLog) -> None:
    """Raises a Refusal unless the hand can be shown, and be given to the engine."""
    _valid(_kinds(hand.wall) == _kinds(rules.tiles()), "wall")
    started = hand.events[0] if hand.events else None
    if not isinstance(started, HandStarted) or started.live != len(hand.wall) - DEALT - DEAD_WALL:
        raise Refusal("records.invalid.setup")
    witness = Witness(started)
    for event in hand.events[1:]:
        witness.add(event)
        if isinstance(event, Drew):
            _valid(event.tile in hand.wall, "wall")
        elif isinstance(event, Dealt):
            _valid(event.tiles and set(event.tiles) <= set(hand.wall), "deal")
    _valid(len(hand.events) > 4, "deal")
    for decision in hand.decisions:
        _valid(decision.seat in SEATS, "seat")
        if isinstance(decision.action, Declare):
            _check_meld_shape(decision.action.meld)
