"""A hand as someone types it, checked and turned into what a scorer takes."""

from collections import Counter

from msgspec import Struct

from mahjong_desktop.core.melds import CHOW, CONCEALED_KONG, KONG, PONG, Meld, MeldType
from mahjong_desktop.core.score import Holding
from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.core.tiles import EAST, FIRST_WIND, SOUTH, TILES, WEST, Tiles, in_order, notation, parse_tiles
from mahjong_desktop.core.wall import MOST_INDICATORS
from mahjong_desktop.rules import Rules, YahooRules


class Entry(Struct, frozen=True):
    """Tiles are notation, and empty where there are none."""

    concealed: str  # without the winning tile
    winning: str = ""
    chows: tuple[str, ...] = ()
    pongs: tuple[str, ...] = ()
    kongs: tuple[str, ...] = ()
    concealed_kongs: tuple[str, ...] = ()
    seat_wind: int = SOUTH
    round_wind: int = EAST
    self_drawn: bool = False
    last_tile: bool = False
    replacement: bool = False  # implies self_drawn
    robbed_kong: bool = False
    first_turn: bool = False  # implies self_drawn
    bonus: str = ""
    riichi: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    indicators: str = ""
    ura_indicators: str = ""


# These name fields of Entry, and are worded by the entries errors.condition.<field>.
YAHOO_ONLY = ("bonus",)
DECLARATIONS = ("riichi", "double_riichi", "ippatsu")
RIICHI_ONLY = (*DECLARATIONS, "indicators", "ura_indicators")
WAYS_TO_WIN = ("self_drawn", "last_tile", "replacement", "robbed_kong", "first_turn")
_CONTRADICTIONS = (
    ("robbed_kong", "self_drawn"),
    ("robbed_kong", "replacement"),
    ("robbed_kong", "first_turn"),
    ("robbed_kong", "last_tile"),
    ("replacement", "last_tile"),
    ("replacement", "ippatsu"),
    ("first_turn", "last_tile"),
    ("first_turn", "riichi"),
    ("first_turn", "double_riichi"),
    ("riichi", "double_riichi"),
)


def read_entry(entry: Entry, rules: Rules) -> Holding:
    """Raises a Refusal if no table could produce the hand. Whether it wins is for `rules.score` to say."""
    yahoo = isinstance(rules, YahooRules)
    for field in RIICHI_ONLY if yahoo else YAHOO_ONLY:
        if getattr(entry, field):
            raise foreign_condition(field, rules)
    typed = (CHOW, entry.chows), (PONG, entry.pongs), (KONG, entry.kongs), (CONCEALED_KONG, entry.concealed_kongs)
    winning = _playing_tiles(entry.winning)
    if len(winning) > 1:
        raise Refusal("errors.entry.one_winning_tile", tiles=notation(winning))
    opens = entry.seat_wind in ((EAST, WEST) if yahoo else (EAST,))
    hand = Holding(
        in_order(_playing_tiles(entry.concealed)),
        tuple(_meld(kind, text) for kind, texts in typed for text in texts),
        winning[0] if winning else None,
        entry.self_drawn or entry.replacement or entry.first_turn,
        entry.seat_wind,
        entry.round_wind,
        last_tile=entry.last_tile,
        replacement=entry.replacement,
        robbed_kong=entry.robbed_kong,
        first_turn=entry.first_turn,
        dealt=entry.first_turn and opens and not entry.replacement,
        bonus=_bonus_tiles(entry.bonus),
        riichi=entry.riichi or entry.double_riichi,
        double_riichi=entry.double_riichi,
        ippatsu=entry.ippatsu,
        indicators=_indicators(entry.indicators),
        ura_indicators=_indicators(entry.ura_indicators),
    )
    if not winning and not yahoo:
        raise Refusal("errors.hand.needs_winning_tile")
    _check_size(hand)
    _check_conditions(entry, hand)
    _check_riichi(hand)
    _check_copies(hand, red_fives=not yahoo)
    if hand.replacement and not hand.bonus and not any(meld.is_kong for meld in hand.melds):
        raise Refusal(f"errors.entry.replacement_{rules.name}")
    return hand


def foreign_condition(field: str, rules: Rules) -> Refusal:
    return Refusal("errors.entry.foreign", condition=_condition(field), rules=Message(f"rules.name.{rules.name}"))


def _condition(field: str) -> Message:
    return Message(f"errors.condition.{field}")


def _playing_tiles(text: str) -> Tiles:
    tiles = parse_tiles(text)
    for tile in tiles:
        if tile.bonus:
            raise Refusal("errors.entry.misplaced_bonus", tile=tile)
    return tiles


def _bonus_tiles(text: str) -> Tiles:
    tiles = parse_tiles(text)
    for tile in tiles:
        if not tile.bonus:
            raise Refusal("errors.entry.not_bonus", tile=tile)
        if tiles.count(tile) > 1:
            raise Refusal("errors.entry.only_one", tile=tile)
    return in_order(tiles)


def _indicators(text: str) -> Tiles:
    tiles = _playing_tiles(text)
    if len(tiles) > MOST_INDICATORS:
        raise Refusal("errors.entry.indicators", most=MOST_INDICATORS, given=len(tiles))
    return tiles


def _meld(kind: MeldType, text: str) -> Meld:
    tiles = in_order(_playing_tiles(text))
    low = tiles[0].kind if tiles else 0
    if kind is CHOW:
        wanted = [low, low + 1, low + 2] if low < FIRST_WIND and low % 9 < 7 else None
    else:
        wanted = [low] * (3 if kind is PONG else 4)
    if [tile.kind for tile in tiles] != wanted:
        shape = KONG if kind is CONCEALED_KONG else kind
        raise Refusal(f"errors.entry.not_{shape}", tiles=repr(notation(tiles[:14])))
    return Meld(kind, tiles)


def _check_size(hand: Holding) -> None:
    sets = len(hand.melds)
    if sets > 4:
        raise Refusal("errors.entry.too_many_sets", given=sets)
    if len(hand.concealed) != (needed := 13 - 3 * sets):
        key = "errors.entry.size_with_sets" if sets else "errors.entry.size"
        raise Refusal(key, needed=needed, given=len(hand.concealed), count=sets)


def _check_copies(hand: Holding, *, red_fives: bool) -> None:
    tiles = [*hand.concealed, *(tile for meld in hand.melds for tile in meld.tiles)]
    if hand.winning:
        tiles.append(hand.winning)
    for tile in tiles:
        if tile.red and not red_fives:
            raise Refusal("errors.entry.no_red_fives", tile=tile, plain=TILES[tile.kind])
        if tile.red and tiles.count(tile) > 1:
            raise Refusal("errors.entry.only_one", tile=tile)
    copies = Counter(tile.kind for tile in tiles)
    kind, most = copies.most_common(1)[0]
    if most > 4:
        raise Refusal("errors.entry.fifth_copy", tile=TILES[kind], given=most)
    if hand.robbed_kong and hand.winning and copies[hand.winning.kind] > 1:
        raise Refusal("errors.entry.robbed_copy", tile=TILES[hand.winning.kind])


def _check_conditions(entry: Entry, hand: Holding) -> None:
    for field in WAYS_TO_WIN:
        if getattr(entry, field) and not hand.winning:
            raise Refusal("errors.entry.needs_win", condition=_condition(field))
    for first, second in _CONTRADICTIONS:
        if getattr(entry, first) and getattr(entry, second):
            raise Refusal("errors.entry.contradiction", first=_condition(first), second=_condition(second))
    if hand.first_turn and hand.melds:
        raise Refusal("errors.entry.first_turn_sets")


def _check_riichi(hand: Holding) -> None:
    if hand.riichi and any(meld.is_open for meld in hand.melds):
        raise Refusal("errors.entry.riichi_open")
    for field in ("ippatsu", "ura_indicators"):
        if getattr(hand, field) and not hand.riichi:
            raise Refusal("errors.entry.needs_riichi", condition=_condition(field))
    if hand.double_riichi and hand.ippatsu and (hand.last_tile or hand.melds):
        raise Refusal("errors.entry.early_ippatsu")
