"""Our engine and riichienv's Mahjong Soul preset, given the same walls and the same choices."""

import random
from collections import Counter
from itertools import count, product

from msgspec.structs import replace
from riichienv import ActionType, GameRule, RiichiEnv

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Declare, Discard
from mahjong_desktop.core.events import Ending, HandEnded, IndicatorFlipped, Origin, ShownHand
from mahjong_desktop.core.holdings import winning_holding
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, KONG, PONG, without
from mahjong_desktop.core.score import Unit
from mahjong_desktop.core.tiles import RED_FIVES, TILES, in_order, notation
from mahjong_desktop.core.wall import DEALT
from mahjong_desktop.game import Hand, table_after
from mahjong_desktop.records.mjai import WINDS, tile_names
from mahjong_desktop.records.mjai_log import DRAWS
from mahjong_desktop.records.outcome import changes_by_winner
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.rules.riichi.match import setup_for
from tests.lockstep import walls
from tests.lockstep.styles import STYLES

FACES = [TILES[number // 4] for number in range(136)]
for _red in RED_FIVES:
    FACES[4 * _red.kind] = _red
_MELDS = {
    int(ActionType.CHI): CHOW,
    int(ActionType.PON): PONG,
    int(ActionType.DAIMINKAN): KONG,
    int(ActionType.KAKAN): ADDED_KONG,
    int(ActionType.ANKAN): CONCEALED_KONG,
}
_PLAIN = {
    int(ActionType.RON): WIN,
    int(ActionType.TSUMO): WIN,
    int(ActionType.PASS): PASS,
    int(ActionType.KYUSHU_KYUHAI): ABORT,
    int(ActionType.RIICHI): "riichi",
}


class Mismatch(AssertionError):
    pass


def _our_key(action):
    """What an action has in common with riichienv's: faces, not single tiles, and riichi as a step of its own."""
    if isinstance(action, Discard):
        return "riichi" if action.riichi else action.tile
    if isinstance(action, Declare):
        return action.meld.type, action.meld.from_hand
    return action


def _their_key(action):
    kind = int(action.action_type)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind not in _MELDS:
        return FACES[action.tile]
    tiles = [action.tile] if _MELDS[kind] is ADDED_KONG else action.consume_tiles
    return _MELDS[kind], in_order(FACES[tile] for tile in tiles)


def _numbered(wall):
    numbers = {}
    for number, face in enumerate(FACES):
        numbers.setdefault(face, []).append(number)
    return [numbers[tile].pop() for tile in wall]


class Lockstep:
    """One match, or one hand of it."""

    def __init__(self, rules, counts):
        self.rules, self.counts = rules, counts
        self.env = RiichiEnv("4p-red-half" if rules.rounds == 2 else "4p-red-east", rule=GameRule.default_mjsoul())

    def same(self, what, ours, theirs):
        if ours != theirs:
            table = self.hand.table
            hands = [(notation(p.tiles), [notation(meld.tiles) for meld in p.melds]) for p in table.players]
            raise Mismatch(f"{what}: ours {ours}, theirs {theirs}\n{table.setup}\n{hands}\n{self.hand.events[-5:]}")

    def play_hand(self, setup, wall, choose, rng):
        """Gives the next hand's setup, or None at the match's end."""
        hand = self.hand = Hand(self.rules, setup, wall)
        seen = self.env.reset(
            setup.opener, _numbered(wall), setup.round_wind, list(setup.scores), setup.counters, setup.sticks
        )
        while hand.prompts:
            menus = self._compare_menus(seen)
            choices = {seat: choose(hand.table, seat, menu, rng) for seat, menu in hand.prompts.items()}
            seen = self.env.step({seat: self._theirs(seat, action, menus[seat]) for seat, action in choices.items()})
            for seat, action in choices.items():
                hand.submit(seat, action)
        self._count_events()
        return self._compare_ending()

    def _their_menu(self, observation):
        menu = {}
        for action in observation.legal_actions():
            menu.setdefault(_their_key(action), []).append(action)
        return menu

    def _compare_menus(self, seen):
        menus = {seat: self._their_menu(observation) for seat, observation in seen.items()}
        ours = {seat: set(map(_our_key, menu)) for seat, menu in self.hand.prompts.items()}
        self.same("menus", ours, {seat: set(menu) for seat, menu in menus.items()})
        self.counts["menus"] += len(ours)
        return menus

    def _theirs(self, seat, action, menu):
        if not isinstance(action, Discard):
            return menu[_our_key(action)][0]
        if action.riichi:
            menu = self._their_menu(self.env.step({seat: menu["riichi"][0]})[seat])
            ours = {each.tile for each in self.hand.prompts[seat] if isinstance(each, Discard) and each.riichi}
            self.same("riichi discards", ours, set(menu))
        drawn = self.env.drawn_tile
        return max(menu[action.tile], key=lambda theirs: (theirs.tile == drawn) == action.drawn)

    def _compare_ending(self):
        table, log = self.hand.table, self.env.mjai_log
        table = self._as_riichienv_reads_a_dealt_win(table)
        ended, progress = table.result, self.rules.progress(table)
        results = [event for event in log if event["type"] in ("hora", "ryukyoku")]
        if ended.winners:
            ours = {shown.seat: list(changes) for shown, _, changes in changes_by_winner(ended)}
            self.same("wins", ours, {event.get("actor"): event["deltas"] for event in results})
        else:
            self.same(
                "draw", [(ended.ending, ended.changes)], [(DRAWS.get(e.get("reason")), e["deltas"]) for e in results]
            )
        markers = [event["dora_marker"] for event in log[: log.index(results[0])] if "dora_marker" in event]
        self.same("indicators", tile_names(self._indicators_as_riichienv_shows_them()), markers)
        self.counts[f"next: {progress.reason}"] += 1
        self.same("match over", progress.next is None, self.env.done())
        if progress.next is None:
            standings = sorted(self.rules.standings(table.scores, table.sticks), key=lambda each: each.seat)
            self.same("final scores", [each.score for each in standings], self.env.scores())
            self.same("ranks", [each.rank for each in standings], list(self.env.ranks()))
            return None
        start = next(event for event in reversed(log) if event["type"] == "start_kyoku")
        number = 4 * WINDS.index(start["bakaze"]) + start["oya"]
        self.same(
            "next hand", progress.next, setup_for(number, tuple(start["scores"]), start["honba"], start["kyotaku"])
        )
        return progress.next

    def _indicators_as_riichienv_shows_them(self):
        """A listed difference: a waiting flip is made as a closed kan is declared. riichienv skips it if that kan is
        robbed. Only thirteen orphans can rob it, so no payment depends on this.
        """
        table, (*_, previous, ended) = self.hand.table, self.hand.events
        robbed = ended.winners and table.offer and table.offer.kong and not table.offer.kong.is_open
        if not (robbed and isinstance(previous, IndicatorFlipped)):
            return table.indicators
        self.counts["listed difference: waiting flip"] += 1
        return table.indicators[:-1]

    def _as_riichienv_reads_a_dealt_win(self, table):
        """A listed difference: we give the dealer's first fourteen tiles their best reading, where riichienv
        takes the last dealt as the winning tile. The table is settled its way, and all else is still compared.
        """
        if table.origin is not Origin.DEAL or table.discards or table.kongs or not table.result.winners:
            return table
        if any(line.rule == "kokushi_13" for line in table.result.hands[0].score.lines):
            return table  # riichienv does double this one
        before, seat, last = table_after(self.hand.events[:-1]), table.turn, self.hand.wall.tiles[DEALT]
        concealed = without(before.players[seat].tiles, last)
        score = self.rules.score(replace(winning_holding(before, seat), concealed=concealed, winning=last, dealt=False))
        if score.total == table.result.hands[0].score.total:
            return table
        self.same("the best reading is higher", score.total < table.result.hands[0].score.total, True)
        self.counts["listed difference: dealt win"] += 1
        paid = tuple(self.rules.win_transfers(before, seat, score, None))
        before.apply(HandEnded(Ending.WIN, (ShownHand(seat, concealed, score, won=True),), paid))
        return before

    def _count_events(self):
        table, counts = self.hand.table, self.counts
        ended = table.result
        counts["hands"] += 1
        counts[f"ending: {ended.ending}"] += 1
        if ended.ending is not Ending.WIN:
            return
        if len(ended.winners) > 1:
            counts[f"winners: {len(ended.winners)}"] += 1
        if table.offer and table.offer.kong:
            counts[f"robbed: {table.offer.kong.type}"] += 1
        if any(paid.reason == "liability" for paid in ended.transfers):
            counts[f"liability: {'tsumo' if ended.loser is None else 'ron'}"] += 1
            counts["liability: beside another winner"] += len(ended.winners) > 1
            lines = [line for shown in ended.hands for line in shown.score.lines if line.unit is Unit.YAKUMAN]
            counts["liability: beside another yakuman"] += len(lines) > 1
        for shown in ended.hands:
            counts.update(f"yakuman: {line.rule}" for line in shown.score.lines if line.unit is Unit.YAKUMAN)
            counts.update(f"yaku: {line.rule}" for line in shown.score.lines if line.unit is Unit.HAN)
            if shown.score.limit:
                counts[f"limit: {shown.score.limit}"] += 1


def play_match(seed, counts):
    """Each match keeps to one sort of wall and play, so that the gentler sorts reach the last hands."""
    rng = random.Random(seed)
    rules = RiichiRules(rounds=rng.choice((1, 2)))
    lockstep, setup = Lockstep(rules, counts), rules.first_setup()
    sort = rng.choices(("random", "greedy", "clumped", "built"), (1, 3, 4, 6))[0]
    while setup:
        if sort == "built":
            style, wall = walls.built(rng.choice(list(walls.SCENES)), rng)
        elif sort == "clumped":
            style, wall = rng.choice(("random", "greedy", "greedy", "caller", "patient", "orphans")), walls.clumped(rng)
        else:
            style, wall = sort, walls.shuffled(rng)
        counts[f"walls: {sort}"] += 1
        setup = lockstep.play_hand(setup, wall, STYLES[style], rng)
    counts["matches"] += 1


def play_scene(name, seed, counts):
    """One hand on a built wall, from any point of a match, with counters and sticks on the table."""
    rng = random.Random(f"{name}/{seed}")
    sticks, scores = rng.randrange(3), [100 * rng.randrange(330) for _ in range(3)]
    scores = rng.sample([*scores, max(0, 100_000 - 1000 * sticks - sum(scores))], 4)
    setup = setup_for(rng.randrange(8), tuple(scores), rng.randrange(3), sticks)
    style, wall = walls.built(name, rng)
    counts["walls: built, single hands"] += 1
    Lockstep(RiichiRules(), counts).play_hand(setup, wall, STYLES[style], rng)


def run(hands, seed=0):
    """Whole matches of at least so many hands, then a 250th as many of each scene. Gives counts and mismatches."""
    counts, mismatches = Counter(), {}

    def attempt(play, *arguments):
        try:
            play(*arguments, counts)
        except Mismatch as mismatch:
            mismatches[arguments] = str(mismatch)

    seeds = count(seed)
    while counts["hands"] < hands and len(mismatches) < 100:
        attempt(play_match, next(seeds))
    for name, number in product(walls.SCENES, range(hands // 250)):
        attempt(play_scene, name, seed + number)
    return counts, mismatches
