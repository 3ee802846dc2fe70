"""What must hold through any legal play, under both rule sets."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from mahjong_desktop.core.actions import PASS, WIN, Declare, Discard
from mahjong_desktop.core.codec import decode, encode
from mahjong_desktop.core.events import SEATS, Dealt, Drew, Ending
from mahjong_desktop.core.melds import MeldType
from mahjong_desktop.core.packed import WEIGHT, pack
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.table import STICK
from mahjong_desktop.core.tiles import in_order
from mahjong_desktop.core.wall import DEAD_WALL
from mahjong_desktop.game import HandLog, IllegalAction, Match, table_after
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.rules.hiding import as_seen_by

VARIANTS = {
    "yahoo": [YahooRules(), YahooRules(limit=40, bonus_tiles=False), YahooRules(rounds=0)],
    "riichi": [RiichiRules(rounds=1), RiichiRules(), RiichiRules(rounds=1, red_fives=False)],
}
MOST_HANDS, MOST_DECISIONS = 200, 600
each_rule_set = pytest.mark.parametrize("name", VARIANTS)


def choose(rng, hand, seat, carelessness):
    """Any legal move at random, or else one towards a win: uniform play alone would hardly ever finish a hand."""
    menu, player = hand.prompts[seat], hand.table.players[seat]
    if rng.random() < carelessness:
        return rng.choice(menu)
    if WIN in menu:
        return WIN
    melds = [action for action in menu if isinstance(action, Declare) and (action.meld.is_kong or rng.random() < 0.15)]
    if melds or PASS in menu:
        return rng.choice(melds or [PASS])

    def distance(discard):
        left = shanten(player.packed - WEIGHT[discard.tile], player.sets_needed, hand.rules.irregular_hands)
        return left, not discard.riichi, rng.random()

    return min((action for action in menu if isinstance(action, Discard)), key=distance)


def positions(name, seed):
    """Plays a match, and gives it before every decision and at the end of every hand."""
    rng, match = random.Random(seed), Match(VARIANTS[name][seed % 3], seed)
    while True:
        hand, carelessness = match.hand, rng.choice((0, 0, 0, 0.05, 0.2, 1))
        yield match
        while hand.prompts:
            seat = rng.choice(list(hand.prompts))
            hand.submit(seat, choose(rng, hand, seat, carelessness))
            assert len(hand.decisions) < MOST_DECISIONS
            yield match
        if match.over:
            return
        match.next_hand()
        assert len(match.earlier) < MOST_HANDS


def check_conserved(hand, tiles, points):
    table = hand.table
    found = list(hand.wall.undrawn())
    for seat, player in enumerate(table.players):
        assert (player.tiles, player.packed, player.size) == (
            in_order(player.tiles),
            pack(player.tiles),
            len(player.tiles),
        )
        if not table.result:
            assert player.size + 3 * len(player.melds) == 13 + (seat == table.turn and not table.offer)
        found += [*player.tiles, *player.bonus, *(tile for meld in player.melds for tile in meld.tiles)]
        found += [discard.tile for discard in player.river if not discard.claimed]
    if table.offer and table.offer.kong and table.offer.kong.added and table.result:
        found.append(table.offer.tile)  # robbed, and the kong is a pong again
    assert sorted(found) == tiles
    assert table.live == max(0, len(hand.wall.undrawn()) - DEAD_WALL)
    assert sum(table.scores) + STICK * table.sticks == points


def check_views(hand, followed, rng):
    """`followed` are the tables that each seat has built from the events it saw."""
    table = hand.table
    assert bool(hand.prompts) != bool(table.result)
    answered = {decision.seat for decision in hand.decisions[-2:]} if table.offer else ()
    for seat in SEATS:
        view = table.view(seat)
        assert view == followed[seat]
        menu = hand.rules.menu(view, seat)
        assert menu == hand.prompts.get(seat, ()) or (seat in answered and seat not in hand.prompts)
        assert len(set(menu)) == len(menu)
    if hand.prompts and rng.random() < 0.1:
        seat, other = rng.choice(SEATS), rng.choice(list(hand.prompts))
        action = rng.choice([WIN, PASS, *hand.prompts[other]])
        if action not in hand.prompts.get(seat, ()):
            with pytest.raises(IllegalAction, match=r"\w"):
                hand.submit(seat, action)


def with_hidden_tiles_shuffled(hand, seat, rng):
    """The hand's events, had the tiles still concealed from `seat` been dealt and drawn differently."""
    others = [other for other in SEATS if other != seat]
    pool = [*hand.wall.undrawn(), *(tile for other in others for tile in hand.table.players[other].tiles)]
    pool = [tile for tile in pool if not tile.bonus]
    rng.shuffle(pool)
    kept = {other: Counter(hand.table.players[other].tiles) for other in others}

    def swap(owner, tile):
        if not kept[owner][tile]:
            return tile
        kept[owner][tile] -= 1
        return pool.pop()

    events = []
    for event in reversed(hand.events):  # the newest copies are the ones never shown
        if isinstance(event, Dealt) and event.seat != seat:
            event = replace(event, tiles=tuple(swap(event.seat, tile) for tile in event.tiles))
        elif isinstance(event, Drew) and event.seat != seat:
            event = replace(event, tile=swap(event.seat, event.tile))
        events.append(event)
    return events[::-1]


def check_nothing_hidden_shows(hand, rng):
    seat = rng.choice(SEATS)
    events = with_hidden_tiles_shuffled(hand, seat, rng)
    table = table_after(events)
    assert table != hand.table
    assert table.view(seat) == hand.table.view(seat)
    assert [as_seen_by(event, seat) for event in events] == [as_seen_by(event, seat) for event in hand.events]


def check_resumes(match):
    log = match.hand.log()
    assert decode(encode(log), HandLog) == log
    resumed = Match(match.rules, match.seed, [*match.earlier, decode(encode(log), HandLog)])
    assert (resumed.logs(), resumed.progress) == (match.logs(), match.progress)
    assert (resumed.hand.table, resumed.hand.prompts) == (match.hand.table, match.hand.prompts)


@each_rule_set
def test_random_matches(name, sample):
    seen, rng = Counter(), random.Random(0)
    for seed in range(sample(9, 1000)):
        hand = None
        for match in positions(name, seed):
            if match.hand is not hand:
                assert hand is None or match.hand.table.setup.scores == hand.table.scores
                hand, applied = match.hand, 1
                tiles, points = sorted(match.rules.tiles()), sum(match.rules.first_setup().scores)
                followed = [table_after(hand.events[:1]) for _ in SEATS]
            for event in hand.events[applied:]:
                for seat in SEATS:
                    followed[seat].apply(as_seen_by(event, seat))
            applied = len(hand.events)
            check_conserved(hand, tiles, points)
            check_views(hand, followed, rng)
            if result := hand.table.result:
                check_resumes(match)
                seen[result.ending] += 1
                seen.update(meld.type for player in hand.table.players for meld in player.melds)
            elif rng.random() < 0.02:
                check_resumes(match)
                check_nothing_hidden_shows(hand, rng)
        assert sum(place.score for place in match.standings()) == points
    print(f"{name}:", {str(what): count for what, count in seen.items()})
    assert {Ending.WIN, *MeldType} <= set(seen)
    assert seen[Ending.STALEMATE] or seen[Ending.EXHAUSTED]


@each_rule_set
def test_the_same_seed_gives_the_same_match(name, sample):
    def played(seed):
        *_, match = positions(name, seed)
        return encode(match.logs())

    matches = [played(seed) for seed in range(sample(3, 1000))]
    assert len(set(matches)) == len(matches)
    assert matches == [played(seed) for seed in range(len(matches))]
