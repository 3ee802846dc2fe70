"""Plays a hand on an arranged wall from a short script."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Declare, Discard
from mahjong_desktop.core.arranged import arranged_wall
from mahjong_desktop.core.events import Discarded, Melded
from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.score import Unit
from mahjong_desktop.core.tiles import FIRST_WIND, KINDS, TILES, Tile, in_order, notation, parse_tiles
from mahjong_desktop.core.wall import DEALT
from mahjong_desktop.game import Hand, IllegalAction, Match, table_after


def meld(kind, tiles, called=None, source=None, added=None):
    return Declare(Meld(kind, in_order(parse_tiles(tiles)), called and Tile(called), source, added and Tile(added)))


def discard(tile, **how):
    return Discard(Tile(tile), **how)


class Play(Hand):
    """`hands` are in turn order from the opener. `setup` holds changes to the first hand's."""

    def __init__(self, rules, hands=(), draws="", script="", setup=None, **piles):
        if not isinstance(setup, type(rules.first_setup())):
            setup = replace(rules.first_setup(), **setup or {})
        super().__init__(rules, setup, arranged_wall(rules.tiles(), hands, draws, **piles))
        self.run(script)

    def run(self, script):
        """Words: `5p` discards it and `.` the drawn tile, with `!` for riichi and `*9` nine times; `...` does so
        to the end; `2:555p` is seat 2 declaring that set; `1,3:win`; `0:abort`; `pass` lets the offer go by.

        Claims that the script does not make are passed.
        """
        for word in script.split():
            word, _, times = word.partition("*")
            for _ in range(int(times or 1)):
                self._step(word)
        return self

    def _step(self, word):
        if word == "...":
            while self.pass_claims().prompts:
                self._step(".")
        elif word == "pass":
            self.pass_claims()
        elif ":" in word:
            seats, what = word.split(":")
            seats = [int(seat) for seat in seats.split(",")]
            if not self._answers_offer(seats[0], what):
                self.pass_claims()
            offer = self.table.offer
            for seat in seats:
                self.submit(seat, self.action(seat, what))
            if offer is not None:
                self.pass_claims()
        else:
            player = self.pass_claims().table.players[self.table.turn]
            name = word.rstrip("!")
            tile = (player.drawn or self.wall.tiles[DEALT]) if name == "." else Tile(name)
            self.submit(self.table.turn, Discard(tile, tile is player.drawn, word.endswith("!")))

    def _answers_offer(self, seat, what):
        return self.table.offer is not None and (
            WIN in self.prompts.get(seat, ()) if what == "win" else what in self.sets(seat)
        )

    def action(self, seat, what):
        return {"win": WIN, "abort": ABORT, "pass": PASS}.get(what) or self.sets(seat)[what]

    def pass_claims(self):
        offer = self.table.offer
        while offer is not None and self.table.offer is offer and self.prompts:
            self.submit(next(iter(self.prompts)), PASS)
        return self

    def sets(self, seat):
        """The sets on the seat's menu, by their notation."""
        return {notation(it.meld.tiles): it for it in self.prompts.get(seat, ()) if isinstance(it, Declare)}

    def discards(self, riichi=False):
        menu = self.prompts[self.table.turn]
        return notation(in_order({it.tile for it in menu if isinstance(it, Discard) and it.riichi == riichi}))

    def refused(self, seat, action):
        """The reason that the action is refused for, once it is seen to have changed nothing."""
        before = self.table.view(0, 1, 2, 3), dict(self.prompts), self.log(), self.wall.undrawn()
        with pytest.raises(IllegalAction) as refusal:
            self.submit(seat, action)
        assert (self.table, self.prompts, self.log(), self.wall.undrawn()) == before
        assert str(refusal.value)
        return refusal.value.message.key.removeprefix("rules.illegal.")

    def barred(self, seat, action):
        """Why the newest discard or kong could not be claimed so, though play may have moved on unasked."""
        if self.table.offer is not None and self.table.result is None:
            return self.refused(seat, action)
        newest = max(place for place, event in enumerate(self.events) if isinstance(event, Discarded | Melded))
        table = table_after(self.events[: newest + 1])
        assert action not in self.rules.menu(table, seat)
        reason = self.rules.why_not(table, seat, action)
        assert str(reason)
        return reason.key.removeprefix("rules.illegal.")

    @property
    def result(self):
        return self.table.result

    @property
    def changes(self):
        """Over the whole hand, sticks included."""
        return [after - before for before, after in zip(self.table.setup.scores, self.table.scores, strict=True)]

    def score(self, seat=None):
        return next(hand.score for hand in self.result.hands if seat in (None, hand.seat))

    def lines(self, *units, seat=None):
        """What each rule adds, leaving out fu unless asked for."""
        found = {}
        for line in self.score(seat).lines:
            if line.unit in units if units else line.unit is not Unit.FU:
                found[line.rule] = found.get(line.rule, 0) + line.amount
        return found

    def match(self):
        return Match(self.rules, 0, [self.log()])


def staged(rules, concealed, winning, sets="", *, seat=1, by="discard", bonus="", riichi=False, rival=None, **more):
    """Plays a hand in which `seat` declares `sets` and wins `by` a discard, a draw or a replacement.

    A set is claimed from the left, or from the seat after `@`; one in brackets is a concealed kong. `by` may also
    be the discarder's seat. With `rival`, it is the next player who wins, holding those tiles. Seat 0 opens.
    """
    taken = [concealed, winning, rival or "", more.get("indicators", ""), more.get("ura_indicators", "")]
    taken += [text.strip("[]").partition("@")[0] for text in sets.split()]
    used = {tile.kind for tile in parse_tiles("".join(taken))}
    near = used | {kind + step for kind in used if kind < FIRST_WIND for step in (-1, 1)}
    junk = cycle([TILES[kind].name for kind in reversed(range(KINDS)) if kind not in near])
    hand, draws, replacements, script, turn = [tile.name for tile in parse_tiles(concealed)], [], [], [], 0

    def draw(drawer, tile, *words):
        nonlocal turn
        while turn != drawer:
            draw(turn, next(junk), ".")
        draws.append(tile)
        script.extend(words)
        turn = (drawer + 1) % 4

    left = (seat - 1) % 4
    draw(seat, next(junk), ".")
    for text in sets.split():
        tiles, _, source = text.strip("[]").partition("@")
        last, *held = map(str, parse_tiles(tiles))
        hand += held
        declare = f"{seat}:{notation(in_order(parse_tiles(tiles)))}"
        if text.startswith("["):
            draw(seat, last, declare)
        else:
            draw(int(source or left), last, ".", declare)
        (replacements if len(held) == 3 else hand).append(spare := next(junk))
        script.append(spare)
        turn = (seat + 1) % 4
    if riichi:
        draw(seat, next(junk), ".!")
        draw(seat, next(junk), ".")
    hands = ["", "", "", ""]
    winner = (seat + 1) % 4 if rival else seat
    hands[winner] = rival
    if by == "replacement":
        replacements[-1], script[-1] = winning, f"{seat}:win"
    elif by == "draw":
        draw(winner, winning, "pass", f"{winner}:win")
    else:
        draw(left if by == "discard" else by, winning, ".", f"{winner}:win")
    swapped = len(parse_tiles(bonus))
    hands[seat] = bonus + "".join(hand[swapped:])
    replacements = "".join(hand[:swapped] + replacements)
    return Play(rules, hands, "".join(draws), " ".join(script), replacements=replacements, **more)
