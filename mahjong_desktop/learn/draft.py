"""A hand being put together, by clicks or as one line: `234m567p23s55z [777z] +1s 6f dora 3p`.

Whether a table could produce it is for rules/entry.py to say.
"""

import re
import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from mahjong_desktop.core.melds import CHOW, CONCEALED_KONG, KONG, PONG, Meld, MeldType, without
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import TILES, Tile, Tiles, in_order, notation, parse_tiles
from mahjong_desktop.core.wall import MOST_INDICATORS
from mahjong_desktop.rules.entry import Entry

MOST_TILES = 18 + 8 + 2 * MOST_INDICATORS
# Where a clicked tile can go: a field of Draft, or a type of set.
PLACES = ("concealed", "winning", "indicators", "ura_indicators", CHOW, PONG, KONG, CONCEALED_KONG)

_SET = re.compile(r"\[([^\[\]()]*)\]|\(([^\[\]()]*)\)")
_WINNING = re.compile(r"\+\s*([0-9]*[^\s0-9]?)")
_INDICATORS = re.compile(r"(ura\s*dora|ura|dora|裏ドラ|裏|ドラ)((?:\s*[0-9]+[mpsz])*)")
# What a Japanese keyboard types for the square brackets.
_SPELLINGS = str.maketrans("「」【】,、", "[][]  ")


class Draft(Struct, frozen=True):
    concealed: Tiles = ()
    winning: Tiles = ()
    melds: tuple[Meld, ...] = ()
    bonus: Tiles = ()
    indicators: Tiles = ()
    ura_indicators: Tiles = ()

    @property
    def missing(self) -> int:
        """How many more tiles the hand needs, apart from the winning one."""
        return 13 - 3 * len(self.melds) - len(self.concealed)

    @property
    def tiles(self) -> Tiles:
        """Without the indicators."""
        return (*self.concealed, *self.winning, *(tile for meld in self.melds for tile in meld.tiles), *self.bonus)

    @property
    def text(self) -> str:
        sets = [("[{}]" if meld.is_open else "({})", meld.tiles) for meld in self.melds]
        parts = [("{}", self.concealed), *sets, ("+{}", self.winning), ("{}", self.bonus)]
        parts += [("dora {}", self.indicators), ("ura {}", self.ura_indicators)]
        return " ".join(form.format(notation(tiles)) for form, tiles in parts if tiles)

    def entry(self, conditions: Entry) -> Entry:
        """These tiles, with the winds and conditions of another entry."""

        def sets(wanted: MeldType) -> tuple[str, ...]:
            return tuple(notation(meld.tiles) for meld in self.melds if meld.type is wanted)

        return replace(
            conditions,
            concealed=notation(self.concealed),
            winning=notation(self.winning),
            chows=sets(CHOW),
            pongs=sets(PONG),
            kongs=sets(KONG),
            concealed_kongs=sets(CONCEALED_KONG),
            bonus=notation(self.bonus),
            indicators=notation(self.indicators),
            ura_indicators=notation(self.ura_indicators),
        )

    def without_red_fives(self) -> "Draft":
        melds = tuple(Meld(meld.type, _plain(meld.tiles)) for meld in self.melds)
        return replace(self, concealed=_plain(self.concealed), winning=_plain(self.winning), melds=melds)

    def has_left(self, tile: Tile) -> bool:
        if (tile.bonus or tile.red) and tile in self.tiles:
            return False
        return sum(held.kind == tile.kind for held in self.tiles) < 4

    def with_tile(self, tile: Tile, place: str) -> "Draft":
        """`place` is one of PLACES. A bonus tile goes among the bonus tiles whatever it is."""
        if tile.bonus:
            draft = replace(self, bonus=in_order((*self.bonus, tile)))
        elif place in ("indicators", "ura_indicators"):
            if len(shown := (*getattr(self, place), tile)) > MOST_INDICATORS:
                raise Refusal("errors.entry.indicators", most=MOST_INDICATORS, given=len(shown))
            return replace(self, **{place: shown})
        elif isinstance(place, MeldType):
            draft = self._with_set(_set_from(tile, place))
        elif place == "concealed" and self.missing > 0:
            draft = replace(self, concealed=in_order((*self.concealed, tile)))
        elif place == "concealed" and self.winning:
            raise Refusal("calculator.full")
        else:
            draft = replace(self, winning=(tile,))
        draft.check_copies()
        return draft

    def check_copies(self) -> None:
        """So that a fifth copy is refused at once, and not when the hand is whole."""
        tiles = self.tiles
        for tile in tiles:
            if (tile.bonus or tile.red) and tiles.count(tile) > 1:
                raise Refusal("errors.entry.only_one", tile=tile)
            if (given := sum(each.kind == tile.kind for each in tiles)) > 4:
                raise Refusal("errors.entry.fifth_copy", tile=TILES[tile.kind], given=given)

    def _with_set(self, meld: Meld) -> "Draft":
        """Where there is no room for a new set, it is made from the hand's own tiles."""
        if len(self.melds) == 4:
            raise Refusal("errors.entry.too_many_sets", given=5)
        return self.with_set_from_hand(meld) if self.missing < 3 else replace(self, melds=(*self.melds, meld))

    def with_set_from_hand(self, meld: Meld) -> "Draft":
        rest, tiles = self.concealed, [*meld.tiles]
        for place, wanted in enumerate(tiles[:3]):
            held = next((tile for tile in rest if tile.kind == wanted.kind), None)
            if held is None:
                raise Refusal("calculator.no_room")
            rest, tiles[place] = without(rest, held), held
        return replace(self, concealed=rest, melds=(*self.melds, Meld(meld.type, in_order(tiles))))

    def without(self, field: str, place: int) -> "Draft":
        """Less one tile, or one set of `melds`."""
        items = getattr(self, field)
        return replace(self, **{field: items[:place] + items[place + 1 :]})


def _plain(tiles: Tiles) -> Tiles:
    return tuple(TILES[tile.kind] if tile.red else tile for tile in tiles)


def _set_from(tile: Tile, shape: MeldType) -> Meld:
    if shape is not CHOW:
        return Meld(shape, (tile, *[TILES[tile.kind]] * (2 if shape is PONG else 3)))
    if tile.suit == "z":
        raise Refusal("calculator.honour_run")
    low = tile.kind - max(0, tile.rank - 7)
    return Meld(CHOW, tuple(tile if kind == tile.kind else TILES[kind] for kind in range(low, low + 3)))


def _typed_set(exposed: str, concealed: str) -> Meld:
    """Of the type that it looks most like, so that a faulty set gets the fitting complaint."""
    tiles = in_order(parse_tiles(exposed or concealed))
    if not tiles:
        raise Refusal("calculator.empty_set")
    if concealed or len(tiles) > 3:
        return Meld(CONCEALED_KONG if concealed else KONG, tiles)
    return Meld(PONG if len({tile.kind for tile in tiles}) < len(tiles) else CHOW, tiles)


def read_draft(text: str) -> Draft:
    """Without a `+`, the last tile of a hand that has one too many is the winning tile."""
    text = unicodedata.normalize("NFKC", text).lower().translate(_SPELLINGS)
    melds = tuple(_typed_set(*found) for found in _SET.findall(text))
    text = _SET.sub("|", text)
    if bracket := re.search(r"[\[\]()]", text):
        raise Refusal("calculator.bracket", text=bracket[0])
    shown: dict[bool, Tiles] = {True: (), False: ()}
    for word, tiles in _INDICATORS.findall(text):
        if not tiles:
            raise Refusal("calculator.no_tile_after", text=word)
        shown[word in ("dora", "ドラ")] += parse_tiles(tiles)
    text = _INDICATORS.sub("|", text)
    if "" in (marked := _WINNING.findall(text)):
        raise Refusal("calculator.no_tile_after", text="+")
    winning = tuple(tile for each in marked for tile in parse_tiles(each))
    # Each stretch is read alone, or digits left without a suit would take the next one's.
    loose = [tile for stretch in _WINNING.sub("|", text).split("|") for tile in parse_tiles(stretch)]
    concealed = [tile for tile in loose if not tile.bonus]
    if not winning and concealed and len(concealed) == 14 - 3 * len(melds):
        winning = (concealed.pop(),)
    bonus = in_order(tile for tile in loose if tile.bonus)
    draft = Draft(in_order(concealed), winning, melds, bonus, shown[True], shown[False])
    if len(draft.tiles + draft.indicators + draft.ura_indicators) > MOST_TILES:
        raise Refusal("calculator.too_many", most=MOST_TILES)
    return draft
