"""MJAI's tiles and messages, to our events and from our actions. For logs, and for playing as a bot."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from mahjong_desktop.core.actions import Abort, Action, Declare, Discard, Win
from mahjong_desktop.core.events import Event, PerSeat
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, KONG, PONG, Meld
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import FIRST_WIND, KINDS, RED_FIVES, TILES, Tile, Tiles
from mahjong_desktop.records.imported import Points, Seat, quoted
from mahjong_desktop.records.native import well_formed
from mahjong_desktop.records.transcript import Transcript
from mahjong_desktop.rules.riichi.match import STARTING_POINTS, setup_for

T = TypeVar("T")
Json = dict[str, Any]

HIDDEN = "?"
WINDS = "ESWN"
_NAMES = {
    **{tile: tile.name for tile in TILES[:FIRST_WIND]},
    **dict(zip(TILES[FIRST_WIND:KINDS], "ESWNPFC", strict=True)),
    **{red: f"5{red.suit}r" for red in RED_FIVES},
}
_TILES = {name: tile for tile, mjai in _NAMES.items() for name in (mjai, tile.name)}
_MELD_NAMES = {CHOW: "chi", PONG: "pon", KONG: "daiminkan", ADDED_KONG: "kakan", CONCEALED_KONG: "ankan"}
_MELD_TYPES = {name: kind for kind, name in _MELD_NAMES.items()}


class Incoming(Struct):
    """The fields of every message that we read. Dialects differ on which they send."""

    type: str
    id: Seat | None = None
    names: list[str | None] | None = None
    kyoku_first: int = 0
    gametype: str | None = None
    aka_flag: bool = True
    bakaze: Literal["E", "S", "W", "N"] | None = None
    kyoku: Annotated[int, Meta(ge=1, le=4)] | None = None
    oya: Seat | None = None
    honba: int = 0
    kyotaku: int | None = None
    dora_marker: str | None = None
    tehais: list[list[str] | None] | None = None
    actor: Seat | None = None
    target: Seat | None = None
    pai: str | None = None
    consumed: list[str] | None = None
    tsumogiri: bool | None = None
    reason: str | None = None
    scores: tuple[Points, ...] | None = None
    deltas: tuple[Points, ...] | None = None
    ura_markers: list[str] | None = None
    uradora_markers: list[str] | None = None

    def need(self, field: str, value: T | None) -> T:
        if value is None:
            raise Refusal("records.missing_field", type=self.type, field=field)
        return value

    @property
    def seat(self) -> int:
        return self.need("actor", self.actor)

    @property
    def tile(self) -> Tile:
        return tile_named(self.need("pai", self.pai))


def read_message(value: object) -> Incoming:
    """From one decoded JSON value."""
    with well_formed("mjai"):
        message = msgspec.convert(value, Incoming, strict=False)
    if message.type in ("nukidora", "kita"):
        raise Refusal("records.three_players")
    message.deltas = message.deltas or None  # some write an empty list for an abortive draw
    for row in (message.scores, message.deltas):
        if row is not None and len(row) != 4:
            raise Refusal("records.three_players" if len(row) == 3 else "records.invalid.payments")
    return message


def tile_named(name: str) -> Tile:
    if name not in _TILES:
        raise Refusal("records.no_such_tile", text=quoted(name))
    return _TILES[name]


def tiles_named(names: Iterable[str]) -> Tiles:
    return tuple(map(tile_named, names))


def tile_name(tile: Tile | None) -> str:
    return HIDDEN if tile is None else _NAMES[tile]


def tile_names(tiles: Iterable[Tile]) -> list[str]:
    return [_NAMES[tile] for tile in tiles]


class Translator:
    """Follows a game one message at a time, with or without hidden tiles.

    It gives no event for `hora` or `ryukyoku`: a result needs the whole log, and a player has no use for it.
    """

    def __init__(self) -> None:
        self.transcript: Transcript | None = None
        self.declaring: int | None = None  # the seat that has said `reach` and has yet to discard
        self.scores: PerSeat = (STARTING_POINTS,) * 4  # for dialects whose start_kyoku has none
        self.sticks = 0

    @property
    def table(self) -> Table:
        """As the messages so far leave it: the view of the seat whose tiles they show."""
        return self._in_hand().table

    def _in_hand(self) -> Transcript:
        if self.transcript is None:
            raise Refusal("records.invalid.no_start")
        return self.transcript

    def events(self, message: Incoming) -> list[Event]:
        """Applies the message to `table`, and gives the events it stands for. Unknown types stand for none."""
        before = len(self.transcript.events) if self.transcript else 0
        match message.type:
            case "tsumo":
                self._in_hand().draw(message.seat, None if message.pai in (HIDDEN, None) else message.tile)
            case "dahai":
                self._in_hand().discard(
                    message.seat, message.tile, bool(message.tsumogiri), self.declaring == message.seat
                )
                self.declaring = None
            case "reach":
                self.declaring = message.seat
            case "reach_accepted":
                self._in_hand().accept_riichi()
            case "dora":
                self._in_hand().flip(tile_named(message.need("dora_marker", message.dora_marker)))
            case name if name in _MELD_TYPES:
                self._meld(message)
            case "hora" | "ryukyoku":
                self._carry_over(message)
            case "start_kyoku":
                self.transcript, self.declaring, before = self._start(message), None, 0
            case "start_game":
                self.transcript, self.scores, self.sticks = None, (STARTING_POINTS,) * 4, 0
        return self.transcript.events[before:] if self.transcript else []

    def _start(self, message: Incoming) -> Transcript:
        hands = message.need("tehais", message.tehais)
        shown = [bool(hand and HIDDEN not in hand) for hand in hands]
        if len(hands) == 3 or shown == [True, True, True, False] or (all(hands[:3]) and hands[3:] == [[]]):
            raise Refusal("records.three_players")
        if len(hands) != 4:
            raise Refusal("records.invalid.deal")
        dealer = message.need("kyoku", message.kyoku) - 1 if message.oya is None else message.oya
        number = 4 * WINDS.index(message.need("bakaze", message.bakaze)) + dealer
        sticks = self.sticks if message.kyotaku is None else message.kyotaku
        return Transcript(
            setup_for(number, message.scores or self.scores, message.honba, sticks),
            [None if hand is None or HIDDEN in hand else tiles_named(hand) for hand in hands],
            tile_named(message.need("dora_marker", message.dora_marker)),
        )

    def _meld(self, message: Incoming) -> None:
        transcript, kind = self._in_hand(), _MELD_TYPES[message.type]
        if kind is ADDED_KONG:
            transcript.own_kong(message.seat, (message.tile,), message.tile)
            return
        consumed = tiles_named(message.need("consumed", message.consumed or None))
        if kind is CONCEALED_KONG:
            transcript.own_kong(message.seat, consumed, None)
        else:
            source = transcript.table.turn if message.target is None else message.target
            transcript.claim(message.seat, kind, (*consumed, message.tile), message.tile, source)

    def _carry_over(self, message: Incoming) -> None:
        table = self.table
        self.scores = message.scores or table.scores
        self.sticks = 0 if message.type == "hora" else table.sticks


def meld_message(seat: int, meld: Meld) -> Json:
    message: Json = {"type": _MELD_NAMES[meld.type], "actor": seat}
    if meld.is_claim:
        message["target"] = meld.source
    if meld.is_open:
        message["pai"] = tile_name(meld.added or meld.called)
    return message | {"consumed": tile_names(meld.before_adding().tiles if meld.added else meld.from_hand)}


def discard_messages(seat: int, tile: Tile, drawn: bool, riichi: bool) -> list[Json]:
    discard = {"type": "dahai", "actor": seat, "pai": tile_name(tile), "tsumogiri": drawn}
    return [{"type": "reach", "actor": seat}, discard] if riichi else [discard]


def action_messages(table: Table, seat: int, action: Action) -> list[Json]:
    """One message, or for riichi two: the second answers the echo of the first."""
    match action:
        case Discard(tile, drawn, riichi):
            return discard_messages(seat, tile, drawn, riichi)
        case Declare(meld):
            return [meld_message(seat, meld)]
        case Win():
            winning = table.offer.tile if table.offer else table.players[seat].drawn
            message: Json = {"type": "hora", "actor": seat, "target": table.turn}
            return [message | {"pai": tile_name(winning)} if winning else message]
        case Abort():
            return [{"type": "ryukyoku", "actor": seat, "reason": "kyushukyuhai"}]
    return [{"type": "none"}]
