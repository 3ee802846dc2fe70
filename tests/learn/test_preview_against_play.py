"""The overlay's promises, held against what bots' hands were then paid."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from mahjong_desktop.core.actions import Declare, Discard
from mahjong_desktop.core.events import SEATS, Discarded, Drew
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.tiles import in_order
from mahjong_desktop.game import Hand, table_after
from mahjong_desktop.learn import why
from mahjong_desktop.learn.overlay.calls import trade_of
from mahjong_desktop.learn.overlay.grouping import is_pair
from mahjong_desktop.learn.overlay.preview import Preview, Way
from mahjong_desktop.learn.warnings import warning
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.learn.bot_hands import bot_hands

# What only the winning moment decides.
LUCK = {
    "ura_dora", "ippatsu", "haitei", "houtei", "rinshan", "chankan", "tenhou", "chiihou",
    "last_tile", "last_discard", "replacement_tile",
}  # fmt: skip


def amounts(score, ignoring=()):
    return Counter((line.rule, line.amount) for line in score.lines if line.rule not in ignoring)


def check_the_win_on_offer(rules, log, shown, seen):
    before = table_after(log.events[:-1])
    promised = Preview(rules, before.view(shown.seat), shown.seat).win
    assert amounts(promised.score) == amounts(shown.score, {"ura_dora"})
    seen["wins"] += 1
    if amounts(promised.score) == amounts(shown.score):
        assert promised.score == shown.score
        assert payable(promised, log, shown.seat) == received(log, shown.seat)
        seen["paid as offered"] += 1


def received(log, seat):
    return [paid for paid in log.result.transfers if paid.payee == seat]


def payable(outcome, log, seat):
    """A second winner on one discard collects no counters or sticks."""
    first = seat == log.result.winners[0]
    return [paid for paid in outcome.transfers if first or paid.reason not in ("counters", "sticks")]


def check_the_wait(rules, log, shown, seen):
    """From the winner's last discard, as it was previewed before it was made."""
    seat, events, loser = shown.seat, log.events, log.result.loser
    discards = [place for place, event in enumerate(events) if isinstance(event, Discarded) and event.seat == seat]
    if not discards:
        return
    then, made, end = table_after(events[: discards[-1]]), events[discards[-1]], table_after(events[:-1])
    if then.players[seat].melds != end.players[seat].melds:
        return  # a kong came between
    hand = Preview(rules, then.view(seat), seat).after(Discard(made.tile, made.drawn))
    [wait] = [wait for wait in hand.waits if wait.tile.kind == shown.score.winning.kind]
    promised = wait.outcomes[Way(end.players[seat].riichi, loser is None)]
    assert wait.left > 0
    assert loser is None or hand.furiten is None
    seen["waits"] += 1
    unknown = set(LUCK)
    unknown |= {"red_fives"} if shown.score.winning.red else set()
    unknown |= {"dora"} if then.indicators != end.indicators else set()
    if then.players[seat].bonus != end.players[seat].bonus:
        unknown |= {line.rule for line in shown.score.lines if line.tiles and line.tiles[0].bonus}
        unknown |= {"flower", "season"}
    if promised is None:
        assert LUCK & {line.rule for line in shown.score.lines}
        return
    assert amounts(promised.score, unknown) == amounts(shown.score, unknown)
    if amounts(promised.score) == amounts(shown.score):
        assert promised.score.total == shown.score.total
        later_sticks = 1000 * (end.sticks - then.sticks - made.riichi) * (seat == log.result.winners[0])
        promised_in_all = sum(paid.amount for paid in payable(promised, log, seat)) + later_sticks
        assert promised_in_all == sum(paid.amount for paid in received(log, seat))
        seen["paid as previewed"] += 1


def check_a_losing_score(rules, log, shown, seen):
    before = table_after(log.events[:-1])
    if not (before.offer and before.offer.kong):
        assert Preview(rules, before.view(shown.seat), shown.seat).losing_score == shown.score
        seen["losing scores"] += 1


def everything(hand):
    return (
        hand.distance, hand.groups, hand.useful, hand.left, hand.earned, hand.losing_score, hand.goals, hand.chances,
        hand.waits, hand.furiten, hand.win, hand.ready_discards, hand.riichi_line, why.obstacle(hand),
    )  # fmt: skip


def overlay(rules, table, seat, move):
    now = Preview(rules, table, seat)
    if not isinstance(move, Discard | Declare):
        return everything(now)
    trade = trade_of(now, move) if isinstance(move, Declare) else None
    return everything(now), everything(now.after(move)), warning(now, move), trade


def with_hidden_tiles_permuted(table, seat, wall, rng):
    """The whole table, with other tiles in the other three hands."""
    others = [other for other in SEATS if other != seat]
    pool = [tile for other in others for tile in table.players[other].tiles] + [t for t in wall if not t.bonus]
    rng.shuffle(pool)
    changed = table.view(*SEATS)
    for other in others:
        tiles = in_order(pool.pop() for _ in range(table.players[other].size))
        drawn = tiles[0] if table.players[other].drawn else None
        changed.players[other] = replace(table.players[other], hand=tiles, packed=pack(tiles), drawn=drawn)
    return changed


def check_hidden_tiles(rules, log, rng, seen):
    """The overlay is handed the whole table here, so that any look at another hand would show."""
    hand = Hand(rules, log.setup, log.wall)
    chosen = {*rng.sample(range(len(log.decisions)), min(2, len(log.decisions))), len(log.decisions) - 1}
    for number, decision in enumerate(log.decisions):
        if number in chosen:
            seat, move = decision.seat, rng.choice(hand.prompts[decision.seat])
            permuted = with_hidden_tiles_permuted(hand.table, seat, hand.wall.undrawn(), rng)
            assert overlay(rules, permuted, seat, move) == overlay(rules, hand.table.view(seat), seat, move)
            seen["permutations"] += 1
        hand.submit(decision.seat, decision.action)


def check_groups(rules, log, seen):
    """The groups that are marked account for the distance that is stated."""
    table = table_after(log.events[:1])
    for event in log.events[1:-1]:
        table.apply(event)
        if isinstance(event, Drew) and (hand := Preview(rules, table, event.seat)).menu:
            groups, sets = hand.groups, hand.player.sets_needed
            assert not Counter(sum(groups, ())) - Counter(hand.tiles)
            whole, pairs = sum(len(group) == 3 for group in groups), sum(map(is_pair, groups))
            counted = [2 * (sets - whole) - min(len(groups) - whole, sets - whole + bool(pairs))]
            if rules.irregular_hands and sets == 4:
                counted += [6 - pairs, 13 - len(groups) - bool(pairs)]
            # Four alike can make the count one short, as a fifth copy cannot be waited on.
            four_alike = 4 in Counter(tile.kind for tile in hand.tiles).values()
            assert hand.distance in counted or four_alike
            seen["groupings"] += 1


@pytest.mark.parametrize("rules", [RiichiRules(), YahooRules(rounds=2)], ids=lambda rules: rules.name)
def test_the_preview_is_what_is_paid_and_hidden_tiles_never_change_it(rules, sample):
    seen, rng, hands = Counter(), random.Random(5), sample(12, 1000)
    for log in bot_hands(rules, hands):
        for shown in log.result.hands:
            if shown.won:
                check_the_win_on_offer(rules, log, shown, seen)
                check_the_wait(rules, log, shown, seen)
            elif shown.score:
                check_a_losing_score(rules, log, shown, seen)
        check_hidden_tiles(rules, log, rng, seen)
        check_groups(rules, log, seen)
    print(rules.name, hands, dict(seen))
    assert min(seen["paid as offered"], seen["paid as previewed"]) >= hands / 4
