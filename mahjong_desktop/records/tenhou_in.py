"""Reading tenhou.net/6 JSON."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field

from mahjong_desktop.core.events import SEATS, PerSeat, seats_from
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, KONG, MeldType
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import RED_FIVES, Tile, Tiles
from mahjong_desktop.core.wall import MOST_INDICATORS
from mahjong_desktop.records import tenhou
from mahjong_desktop.records.imported import FourScores, Game, Importer, Seat, quoted
from mahjong_desktop.records.native import in_hand, well_formed
from mahjong_desktop.records.outcome import RecordedWin, end_in_draw, end_in_wins
from mahjong_desktop.records.soundness import ImpossibleMove
from mahjong_desktop.records.transcript import Transcript
from mahjong_desktop.rules.riichi.match import setup_for

_TILES = {code: tile for tile, code in tenhou.CODES.items()}
_MELD_TYPES = {letter: kind for kind, letter in tenhou.LETTERS.items()}
_DRAWS = {name: ending for ending, names in tenhou.DRAW_NAMES.items() for name in names}
_SET = re.compile(r"((?:[0-9]{2}){0,3})([cpmka])((?:[0-9]{2}){1,4})")
_RIICHI = re.compile(r"r([0-9]{2})")
_EAST_ONLY = re.compile(r"[東东](?!.*南)|East(?!.*South)")
_MOST_ORDERS_TRIED = 300

_Entries = Annotated[list[int | str], Meta(max_length=100)]


class _Rule(Struct):
    disp: str = ""
    aka: int | None = None
    aka51: int | None = None
    aka52: int | None = None
    aka53: int | None = None

    @property
    def reds(self) -> list[int | None]:
        """How many red fives of each suit it declares."""
        return [self.aka if count is None else count for count in (self.aka51, self.aka52, self.aka53)]


class _Document(Struct):
    log: list[list[Any]]
    name: list[str | None] = []
    rule: _Rule = field(default_factory=_Rule)
    sc: Any = None  # final score and result, seat by seat


class _Opening(Struct, array_like=True):
    position: tuple[int, int, int]  # the hand's number, counters and sticks
    scores: FourScores
    indicators: list[int]
    ura: list[int]


class _Winner(Struct, array_like=True):
    seat: Seat
    source: Seat


class _Set(Struct):
    type: MeldType
    tiles: Tiles
    marked: Tile
    source: int


class _Turn(Struct):
    """What a seat took, and then what it gave: nothing after a claimed kan or at the end."""

    took: Tile | _Set
    gave: Tile | _Set | None = None
    drawn: bool = False
    riichi: bool = False


def read_games(values: Iterable[object]) -> Iterator[Game]:
    """Documents that go on from one another, as when each holds one hand, make one game."""
    parts: list[_Document] = []
    for value in values:
        with well_formed("tenhou"):
            document = convert(value, _Document, strict=False)
        if not document.log:
            raise Refusal("records.no_hands")
        if parts and not _continues(parts[-1], document):
            yield _game(parts)
            parts = []
        parts.append(document)
    yield _game(parts)


def _opening(entry: list[Any]) -> _Opening:
    three_seats = len(entry) in (13, 14) and isinstance(entry[1], list) and len(entry[1]) == 3
    if three_seats or (len(entry) > 15 and entry[10] and entry[13:16] == [[], [], []]):
        raise Refusal("records.three_players")
    if len(entry) < 16:
        raise Refusal("records.invalid.tenhou_hand", count=len(entry))
    with well_formed("tenhou"):
        return convert(entry, _Opening, strict=False)


def _continues(earlier: _Document, later: _Document) -> bool:
    if (earlier.name, earlier.rule) != (later.name, later.rule) or min(len(earlier.log), len(later.log)) > 1:
        return False
    before, after = _opening(earlier.log[-1]).position, _opening(later.log[0]).position
    return after[0] == before[0] + 1 or after[:2] == (before[0], before[1] + 1)


def _game(parts: list[_Document]) -> Game:
    entries, rule = [entry for part in parts for entry in part.log], parts[0].rule
    importer, openings = Importer(), []
    for number, entry in enumerate(entries):
        with in_hand(number):
            openings.append(_opening(entry))
    final = parts[-1].sc
    last = tuple(final[::2]) if isinstance(final, list) and len(final) == 8 and len(entries) > 1 else None
    following = [*(opening.scores for opening in openings[1:]), last]
    for number, entry in enumerate(entries):
        with in_hand(number), well_formed("tenhou"):
            _read_hand(importer, entry, openings[number], following[number])
            seen = importer.transcripts[-1].seen
            for red, declared in zip(RED_FIVES, rule.reds, strict=True):
                if declared is not None and seen.count(red) > max(declared, 1):
                    raise Refusal("records.too_many_copies", tile=red)
    return importer.game(parts[0].name, 1 if _EAST_ONLY.search(rule.disp[:100]) else 2, rule.reds != [0, 0, 0])


def _tile(code: int) -> Tile:
    if code not in _TILES:
        raise Refusal("records.no_such_tile", text=quoted(code))
    return _TILES[code]


def _tiles(codes: Iterable[int]) -> Tiles:
    return tuple(map(_tile, codes))


def _set(text: str, seat: int, own: bool) -> _Set:
    found = _SET.fullmatch(text)
    if not found or own != (_MELD_TYPES[found[2]] in (ADDED_KONG, CONCEALED_KONG)):
        raise Refusal("records.three_players" if text == "f44" else "records.no_such_move", text=quoted(text))
    kind, digits, place = _MELD_TYPES[found[2]], found[1] + found[3], len(found[1]) // 2
    tiles = _tiles(int(digits[start : start + 2]) for start in range(0, len(digits), 2))
    return _Set(kind, tiles, tiles[place], (seat - 1 - (0 if kind is CHOW else min(place, 2))) % 4)


@lru_cache(maxsize=8192)
def _turn(seat: int, took: int | str | None, gave: int | str | None) -> _Turn:
    if took is None:
        raise ImpossibleMove("records.move.no_order")
    turn = _Turn(_tile(took) if isinstance(took, int) else _set(took, seat, False))
    if isinstance(gave, str):
        if riichi := _RIICHI.fullmatch(gave):
            gave, turn.riichi = int(riichi[1]), True
        else:
            turn.gave = _set(gave, seat, True)
            return turn
    if gave == tenhou.DRAWN_TILE:
        if isinstance(turn.took, _Set):
            raise ImpossibleMove("records.move.no_drawn_tile")
        turn.gave, turn.drawn = turn.took, True
    elif gave is not None and not (gave == tenhou.NO_DISCARD and _is_claimed_kong(turn)):
        turn.gave = _tile(gave)
    return turn


def _is_claimed_kong(turn: _Turn) -> bool:
    return isinstance(turn.took, _Set) and turn.took.type is KONG


def _turn_order(turns: list[list[_Turn]], dealer: int, last: int | None) -> list[int]:
    """The seat of each turn, which the format leaves out. If no order fits them all, the one that gets furthest.

    A call may be on any of several equal discards, so a wrong guess is taken back. `last` should move last.
    """
    total, best = sum(map(len, turns)), list[int]()
    called: dict[tuple[int, Tile], set[tuple[int, int]]] = {}  # by discarder and tile: each caller and its turn
    for seat in SEATS:
        for number, turn in enumerate(turns[seat]):
            if isinstance(turn.took, _Set):
                called.setdefault((turn.took.source, turn.took.marked), set()).add((seat, number))
    guesses = [(dealer, False, list[int]())]
    for _ in range(_MOST_ORDERS_TRIED):
        if not guesses:
            break
        seat, claiming, order = guesses.pop()
        taken = [order.count(each) for each in SEATS]
        while taken[seat] < len(turns[seat]):
            turn = turns[seat][taken[seat]]
            if isinstance(turn.took, _Set) != claiming:
                break
            order.append(seat)
            taken[seat] += 1
            claiming = False
            if isinstance(turn.gave, Tile):
                # The next seat comes first here and so is tried last: a pon goes before its chi.
                calls = called.get((seat, turn.gave))
                callers = calls and [other for other in seats_from(seat)[1:] if (other, taken[other]) in calls]
                seat = (seat + 1) % 4
                if callers:
                    guesses += [(seat, False, order[:]), *((caller, True, order[:]) for caller in callers)]
                    break
            elif turn.gave is None and not _is_claimed_kong(turn):
                break
        if len(order) == total and (last is None or order[-1:] == [last]):
            return order
        best = max(best, order, key=len)
    return best


def _read_hand(importer: Importer, entry: list[Any], opening: _Opening, following: PerSeat | None) -> None:
    indicators, ura = _tiles(opening.indicators), _tiles(opening.ura)
    if not 1 <= len(indicators) <= MOST_INDICATORS:
        raise Refusal("records.invalid.indicators")
    number, counters, sticks = opening.position
    setup = setup_for(number, opening.scores, counters, sticks)
    hands = [_tiles(convert(entry[4 + 3 * seat], list[int], strict=False)) for seat in SEATS]
    transcript = Transcript(setup, hands, indicators[0])
    importer.transcripts.append(transcript)
    result = convert(entry[16], list[Any] | None) if len(entry) > 16 else None
    name = convert(result[0], str) if result else tenhou.UNFINISHED
    wins = _wins(result) if result and name in tenhou.WIN_NAMES else []
    with importer.noting_faults():
        turns = [
            [_turn(seat, *pair) for pair in zip_longest(*convert(entry[5 + 3 * seat :][:2], list[_Entries]))]
            for seat in SEATS
        ]
        order = _turn_order(turns, setup.opener, wins[0].source if wins else None)
        _play(transcript, turns, order, indicators)
        with importer.noting_faults(in_result=True):
            if wins:
                end_in_wins(transcript, wins, ura, following)
            elif result and name != tenhou.UNFINISHED:
                changes = convert(result[1], FourScores, strict=False) if result[1:] and result[1] else (0, 0, 0, 0)
                end_in_draw(transcript, _DRAWS.get(name), changes, None)


def _wins(result: list[Any]) -> list[RecordedWin]:
    if len(result) not in (3, 5, 7):
        raise Refusal("records.invalid.result")
    changes = convert(result[1::2], list[FourScores], strict=False)
    winners = convert(result[2::2], list[_Winner], strict=False)
    return [RecordedWin(who.seat, who.source, paid) for who, paid in zip(winners, changes, strict=True)]


def _play(transcript: Transcript, turns: list[list[_Turn]], order: list[int], indicators: Tiles) -> None:
    """The format does not say when a kan's indicator was flipped, so each goes where our rules put it."""
    table, waiting = transcript.table, [iter(each) for each in turns]

    def flip_up_to(kongs: int) -> None:
        for tile in indicators[len(table.indicators) : kongs + 1]:
            transcript.flip(tile)

    for seat in order:
        turn = next(waiting[seat])
        took, gave = turn.took, turn.gave
        if isinstance(took, _Set):
            transcript.claim(seat, took.type, took.tiles, took.marked, took.source)
        else:
            if table.offer and table.offer.kong and not table.offer.kong.is_open:
                flip_up_to(table.kongs)
            transcript.draw(seat, took)
        if isinstance(gave, _Set):
            transcript.own_kong(seat, gave.tiles, gave.marked if gave.type is ADDED_KONG else None)
            flip_up_to(table.kongs - 1)
        elif gave is not None:
            if table.kongs:
                flip_up_to(table.kongs)
            transcript.discard(seat, gave, turn.drawn, turn.riichi)
    if len(order) < sum(map(len, turns)):
        raise ImpossibleMove("records.move.no_order")
    if order:
        flip_up_to(MOST_INDICATORS)
