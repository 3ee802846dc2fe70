"""From riichi moves, as other programs' logs give them, to our events and a wall."""

import random
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from mahjong_desktop.core.events import (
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
    seats_from,
)
from mahjong_desktop.core.melds import ADDED_KONG, CONCEALED_KONG, PONG, Meld, MeldType, own_kongs
from mahjong_desktop.core.tiles import KINDS, RED_FIVES, TILES, Tile, Tiles, in_order
from mahjong_desktop.core.wall import DEAD_WALL, DEALT, MOST_INDICATORS, deal_places, indicator_place
from mahjong_desktop.records.soundness import ImpossibleMove, Witness
from mahjong_desktop.rules.riichi.scoring import DORA_AFTER

WALL_SIZE = 4 * KINDS


def as_logged(events: Iterable[Event]) -> Iterator[Event]:
    """To us the dealer's fourteenth tile is dealt. In logs it is drawn, and discarding it at once is marked so."""
    fourteenth = None
    for event in events:
        if isinstance(event, Drew):
            fourteenth = event.tile if event.origin is Origin.DEAL else None
        elif isinstance(event, Discarded):
            event, fourteenth = replace(event, drawn=event.drawn or event.tile == fourteenth), None
        yield event


class Transcript(Witness):
    """One hand. Logs leave out or blur what follows from the rules, and this puts it back."""

    def __init__(self, setup: Setup, hands: Sequence[Tiles | None], indicator: Tile) -> None:
        super().__init__(HandStarted(setup, WALL_SIZE - DEALT - DEAD_WALL))
        self._first_indicator = indicator
        self._places: dict[int, Tile] = {indicator_place(0): indicator}
        self._front, self._back = DEALT, WALL_SIZE
        for position, seat in enumerate(seats_from(setup.opener)):
            self.add(Dealt(seat, hands[seat]))
            self._places.update(zip(deal_places(position), hands[seat] or (), strict=False))

    def draw(self, seat: int, tile: Tile | None) -> None:
        offer = self.table.offer
        if offer is not None and offer.kong is None:
            self.accept_riichi()
            self.add(Drew(seat, tile))
            place, self._front = self._front, self._front + 1
        elif self._front == DEALT:
            self.add(Drew(seat, tile, Origin.DEAL))
            self.flip(self._first_indicator)
            place, self._front = DEALT, DEALT + 1
        elif self.table.kongs > 4:
            raise ImpossibleMove("records.move.fifth_kong")
        else:
            self.add(Drew(seat, tile, Origin.REPLACEMENT))
            place = self._back = self._back - 1
        if tile is not None:
            self._places[place] = tile

    def discard(self, seat: int, tile: Tile, drawn: bool, riichi: bool) -> None:
        player = self.table.players[seat]
        if player.hand is not None:
            # Not every log marks the drawn tile, even where it can have been no other.
            drawn = tile == player.drawn and (drawn or player.riichi or player.hand.count(tile) == 1)
        self.add(Discarded(seat, tile, drawn and self.table.origin is not Origin.DEAL, riichi))

    def claim(self, seat: int, kind: MeldType, tiles: Tiles, called: Tile, source: int) -> None:
        self.accept_riichi()
        self.add(Melded(seat, Meld(kind, in_order(tiles), called, source)))

    def own_kong(self, seat: int, tiles: Tiles, added: Tile | None) -> None:
        """The hand decides where a red five lies, since exporters disagree on how to write it."""
        player, kind = self.table.players[seat], tiles[0].kind
        if any(tile.kind != kind for tile in tiles):
            raise ImpossibleMove("records.move.not_a_set")
        if added is None:
            meld = Meld(CONCEALED_KONG, in_order(tiles))
        elif pongs := [meld for meld in player.melds if meld.type is PONG and meld.kind == kind]:
            meld = Meld(ADDED_KONG, in_order((*pongs[0].tiles, added)), pongs[0].called, pongs[0].source, added)
        else:
            raise ImpossibleMove("records.move.no_pong")
        held = [
            kong for kong in own_kongs(player.hand or (), player.melds) if (kong.type, kong.kind) == (meld.type, kind)
        ]
        self.add(Melded(seat, held[0] if held else meld))

    def flip(self, tile: Tile) -> None:
        self.add(IndicatorFlipped(tile))
        self._places[indicator_place(len(self.table.indicators) - 1)] = tile

    def accept_riichi(self) -> None:
        """Nobody won on the newest discard, so a riichi declared with it is paid for."""
        player = self.table.players[self.table.turn]
        if player.riichi and not player.stick_paid:
            self.add(StickPaid(self.table.turn))

    def end(self, ended: HandEnded) -> None:
        self.add(ended)
        self._places.update({indicator_place(n) - 1: tile for n, tile in enumerate(ended.ura_indicators)})

    @property
    def seen(self) -> list[Tile]:
        return list(self._places.values())

    def wall(self, red_fives: bool) -> Tiles:
        """The tiles seen, where they lay, and the others shuffled into the gaps, the same way every time."""
        places, seen = dict(self._places), self.seen
        left = [4] * KINDS
        for tile in seen:
            left[tile.kind] -= 1
        unseen = [TILES[kind] for kind, count in enumerate(left) for _ in range(count)]
        for red in RED_FIVES:
            if red_fives and left[red.kind] > 0 and red not in seen:
                unseen[unseen.index(TILES[red.kind])] = red
        chance = random.Random(bytes(seen)).random
        unseen.sort(key=lambda _: chance())
        # An indicator that the record does not show must not hand a winner dora.
        winning = self._winning_kinds()
        for number in range(min(self.table.kongs + 1, MOST_INDICATORS) if winning else 0):
            for place in (indicator_place(number), indicator_place(number) - 1):
                if place not in places:
                    places[place] = min(unseen, key=lambda tile: DORA_AFTER[tile.kind] in winning)
                    unseen.remove(places[place])
        return tuple([places[place] if place in places else unseen.pop() for place in range(WALL_SIZE)])

    def _winning_kinds(self) -> set[int]:
        table, tiles = self.table, list[Tile]()
        for seat in table.result.winners if table.result else ():
            tiles += table.players[seat].tiles
            tiles += [tile for meld in table.players[seat].melds for tile in meld.tiles]
            tiles += [table.offer.tile] if table.offer else []
        return {tile.kind for tile in tiles}
