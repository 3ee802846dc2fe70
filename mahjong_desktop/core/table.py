"""The state of one hand. It holds no wall and knows no rule set; `apply` is the only way to change it."""

from collections.abc import Callable
from copy import copy
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mahjong_desktop.core.events import (
    BonusExposed,
    Dealt,
    Discarded,
    Drew,
    Event,
    HandEnded,
    HandStarted,
    IndicatorFlipped,
    Melded,
    Origin,
    Setup,
    StickPaid,
)
from mahjong_desktop.core.melds import ADDED_KONG, CONCEALED_KONG, Meld, without
from mahjong_desktop.core.packed import WEIGHT, pack
from mahjong_desktop.core.tiles import EAST, Tile, Tiles, count_kinds, in_order, with_tile

STICK = 1000


class RiverTile(Struct, frozen=True, gc=False):
    tile: Tile
    drawn: bool
    riichi: bool
    number: int  # its place among everyone's discards, from 0
    claimed: bool = False


class Player(Struct):
    score: int
    hand: Tiles | None = None  # in order, the drawn tile included; None if unseen
    packed: int = 0  # the same tiles, as core.packed
    size: int = 0  # how many tiles are concealed, seen or not
    drawn: Tile | None = None
    melds: tuple[Meld, ...] = ()
    bonus: Tiles = ()
    river: tuple[RiverTile, ...] = ()
    discarded: int = 0  # mask of the kinds in the river
    passed: int = 0  # mask of the kinds let go by since this player's last discard, or since riichi
    riichi: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    stick_paid: bool = False

    @property
    def tiles(self) -> Tiles:
        """The concealed tiles, for code that is entitled to them."""
        assert self.hand is not None, "this hand is hidden"
        return self.hand

    @property
    def sets_needed(self) -> int:
        return 4 - len(self.melds)

    @property
    def is_closed(self) -> bool:
        return all(meld.type is CONCEALED_KONG for meld in self.melds)

    def _give_up(self, tile: Tile) -> None:
        self.size -= 1
        self.drawn = None
        if self.hand is not None:
            self.hand = without(self.hand, tile)
            self.packed -= WEIGHT[tile]

    def _hold(self, tiles: Tiles) -> None:
        self.hand, self.packed, self.size = in_order(tiles), pack(tiles), len(tiles)


class Offer(Struct, frozen=True):
    """The tile that the player on turn has put up for claims."""

    tile: Tile
    kong: Meld | None = None  # the kong it belongs to, if it is not a discard


class Table(Struct):
    """The whole table, or one seat's view of it: a view is a table with other hands unseen."""

    setup: Setup
    players: list[Player]
    live: int  # tiles left to draw
    turn: int
    sticks: int
    origin: Origin = Origin.DEAL
    offer: Offer | None = None
    indicators: Tiles = ()
    discards: int = 0
    kongs: int = 0  # declared, the one on offer included
    interrupted: bool = False  # by a claim or a completed kong
    result: HandEnded | None = None

    @classmethod
    def start(cls, event: HandStarted) -> "Table":
        setup = event.setup
        return cls(setup, [Player(score) for score in setup.scores], event.live, setup.opener, setup.sticks)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(player.score for player in self.players)

    @property
    def east(self) -> int:
        return self.setup.winds.index(EAST)

    def may_act(self, seat: int) -> bool:
        """The player on turn acts until they offer a tile, and then everyone else may."""
        return self.result is None and (self.offer is None) == (seat == self.turn)

    def view(self, *seats: int) -> "Table":
        """An independent copy in which only these seats' hands, and those shown at the end, are seen."""
        shown = {*seats, *(hand.seat for hand in self.result.hands)} if self.result else seats
        players = [
            copy(player) if seat in shown else replace(player, hand=None, packed=0, drawn=None)
            for seat, player in enumerate(self.players)
        ]
        return replace(self, players=players)

    def unseen(self, seat: int) -> list[int]:
        """How many copies of each kind `seat` cannot see."""
        seen = [tile for tile in self.players[seat].tiles if not tile.bonus]
        seen += self.indicators
        for player in self.players:
            seen += [discard.tile for discard in player.river if not discard.claimed]
            for meld in player.melds:
                seen += meld.tiles
        return [4 - count for count in count_kinds(seen)]

    def apply(self, event: Event) -> None:
        _HANDLERS[type(event)](self, event)

    def _started(self, event: HandStarted) -> None:
        fresh = Table.start(event)
        for name in self.__struct_fields__:
            setattr(self, name, getattr(fresh, name))

    def _dealt(self, event: Dealt) -> None:
        player = self.players[event.seat]
        player.size = 13
        if event.tiles is not None:
            player._hold(event.tiles)

    def _drew(self, event: Drew) -> None:
        player, tile = self.players[event.seat], event.tile
        if self.offer is not None:
            if self.offer.kong is not None:
                self._interrupt()
            self._withdraw_offer(self.offer)
        if self.live:
            self.live -= 1
        player.size += 1
        if event.origin is not Origin.DEAL:
            self.turn, self.origin, player.drawn = event.seat, event.origin, tile
        if tile is not None and player.hand is not None:
            player.hand = with_tile(player.hand, tile)
            player.packed += WEIGHT[tile]

    def _bonus_exposed(self, event: BonusExposed) -> None:
        player = self.players[event.seat]
        player._give_up(event.tile)
        player.bonus += (event.tile,)

    def _discarded(self, event: Discarded) -> None:
        player, tile = self.players[event.seat], event.tile
        if not player.riichi:
            player.passed = 0
        player.ippatsu = event.riichi
        if event.riichi:
            player.riichi = True
            player.double_riichi = not player.river and not self.interrupted
        player._give_up(tile)
        player.river += (RiverTile(tile, event.drawn, event.riichi, self.discards),)
        player.discarded |= 1 << tile.kind
        self.discards += 1
        self.offer = Offer(tile)

    def _stick_paid(self, event: StickPaid) -> None:
        player = self.players[event.seat]
        player.score -= STICK
        player.stick_paid = True
        self.sticks += 1

    def _melded(self, event: Melded) -> None:
        player, meld = self.players[event.seat], event.meld
        for tile in meld.from_hand:
            player._give_up(tile)
        if meld.type is ADDED_KONG:
            pong = meld.before_adding()
            player.melds = tuple(meld if old == pong else old for old in player.melds)
        else:
            player.melds += (meld,)
        self.kongs += meld.is_kong
        if meld.is_claim:
            assert self.offer is not None
            discarder = self.players[self.turn]
            discarder.river = (*discarder.river[:-1], replace(discarder.river[-1], claimed=True))
            self._withdraw_offer(self.offer)
            self._interrupt()
            self.turn, self.origin = event.seat, Origin.CLAIM
        else:
            self.offer = Offer(meld.added or meld.tiles[-1], meld)

    def _indicator_flipped(self, event: IndicatorFlipped) -> None:
        self.indicators += (event.tile,)

    def _ended(self, event: HandEnded) -> None:
        self.result = event
        for player, change in zip(self.players, event.changes, strict=True):
            player.score += change
        self.sticks -= sum(paid.amount for paid in event.transfers if paid.reason == "sticks") // STICK
        if event.loser is not None and self.offer and self.offer.kong and self.offer.kong.added:
            kong, robbed = self.offer.kong, self.players[event.loser]
            robbed.melds = tuple(kong.before_adding() if meld == kong else meld for meld in robbed.melds)
            self.kongs -= 1
        for shown in event.hands:
            player = self.players[shown.seat]
            drawn = shown.score.winning if shown.score and event.loser is None else None
            player._hold((*shown.concealed, drawn) if drawn else shown.concealed)
            player.drawn = drawn

    def _withdraw_offer(self, offer: Offer) -> None:
        """Nobody won on the offered tile, so everyone else has let it go by."""
        self.offer = None
        if offer.kong is None or offer.kong.type is ADDED_KONG:
            bit, owner = 1 << offer.tile.kind, self.players[self.turn]
            for player in self.players:
                if player is not owner:
                    player.passed |= bit

    def _interrupt(self) -> None:
        self.interrupted = True
        for player in self.players:
            player.ippatsu = False


_HANDLERS: dict[type[Event], Callable[[Table, Any], None]] = {
    HandStarted: Table._started,
    Dealt: Table._dealt,
    Drew: Table._drew,
    BonusExposed: Table._bonus_exposed,
    Discarded: Table._discarded,
    StickPaid: Table._stick_paid,
    Melded: Table._melded,
    IndicatorFlipped: Table._indicator_flipped,
    HandEnded: Table._ended,
}
