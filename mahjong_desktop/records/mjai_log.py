"""MJAI logs: one message a line, with every hand shown."""

from collections.abc import Iterable, Iterator

from mahjong_desktop.core import codec
from mahjong_desktop.core.events import (
    SEATS,
    Dealt,
    Discarded,
    Drew,
    Ending,
    HandEnded,
    IndicatorFlipped,
    Melded,
    PerSeat,
    StickPaid,
)
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.wall import indicator_place
from mahjong_desktop.game import HandLog, table_after
from mahjong_desktop.records.imported import Game, Importer, quoted
from mahjong_desktop.records.mjai import (
    HIDDEN,
    WINDS,
    Incoming,
    Json,
    Translator,
    discard_messages,
    meld_message,
    read_message,
    tile_name,
    tile_names,
    tiles_named,
)
from mahjong_desktop.records.native import Record, in_hand
from mahjong_desktop.records.outcome import RecordedWin, added, changes_by_winner, end_in_draw, end_in_wins
from mahjong_desktop.records.soundness import ImpossibleMove
from mahjong_desktop.records.transcript import Transcript, as_logged
from mahjong_desktop.rules import RiichiRules

# The first name of each is the original protocol's, and the one we write.
_DRAW_NAMES = {
    Ending.EXHAUSTED: ("fanpai", "exhaustive_draw", "exhaustive"),
    Ending.NAGASHI: ("nagashimangan", "nm"),
    Ending.NINE_TERMINALS: ("kyushukyuhai", "kyushu_kyuhai", "yao9"),
    Ending.FOUR_WINDS: ("sufonrenta", "sufuurenta", "kaze4"),
    Ending.FOUR_RIICHI: ("suchareach", "suucha_riichi", "reach4"),
    Ending.FOUR_KONGS: ("sukaikan", "suukansansen", "kan4"),
    Ending.THREE_WINNERS: ("sanchaho", "ron3"),
}
DRAWS = {name: ending for ending, names in _DRAW_NAMES.items() for name in names}
_EAST_ONLY = 4  # as kyoku_first


def read_games(values: Iterable[object]) -> Iterator[Game]:
    header, hands = Incoming("start_game"), list[list[Incoming]]()
    for value in values:
        message = read_message(value)
        if message.type == "start_game":
            if hands:
                yield _game(header, hands)
            header, hands = message, []
        elif message.type == "start_kyoku":
            hands.append([message])
        elif hands:
            hands[-1].append(message)
        elif message.actor is not None:
            raise Refusal("records.invalid.no_start")
    if hands:
        yield _game(header, hands)


def _game(header: Incoming, hands: list[list[Incoming]]) -> Game:
    importer, translator = Importer(), Translator()
    for number, (start, *messages) in enumerate(hands):
        with in_hand(number):
            translator.events(start)
            transcript = translator.transcript
            assert transcript is not None
            if any(player.hand is None for player in transcript.table.players):
                raise Refusal("records.hidden_hands")
            importer.transcripts.append(transcript)
            with importer.noting_faults():
                results = _play(translator, messages)
                with importer.noting_faults(in_result=True):
                    _end(transcript, results, hands[number + 1][0].scores if number + 1 < len(hands) else None)
            translator.scores, translator.sticks = transcript.table.scores, transcript.table.sticks
    east_only = header.kyoku_first == _EAST_ONLY or header.gametype == "tonpu"
    return importer.game(header.names or (), 1 if east_only else 2, header.aka_flag)


def _play(translator: Translator, messages: list[Incoming]) -> list[Incoming]:
    """Applies the moves, and gives the messages that end the hand."""
    results = []
    for message in messages:
        if message.type in ("hora", "ryukyoku"):
            results.append(message)
        elif message.type == "tsumo" and message.pai == HIDDEN:
            raise Refusal("records.hidden_hands")
        elif translator.events(message):
            if results:
                raise ImpossibleMove("records.move.after_end")
        elif message.pai and message.type != "reach":  # other unknown types may be skipped, but this one moves a tile
            raise Refusal("records.no_such_move", text=quoted(message.type))
    return results


def _end(transcript: Transcript, results: list[Incoming], following: PerSeat | None) -> None:
    if not results:
        return
    table, last = transcript.table, results[-1]
    following = following or last.scores
    if last.type == "ryukyoku":
        end_in_draw(transcript, DRAWS.get(last.reason or ""), last.deltas, following)
        return
    wins = [RecordedWin(win.seat, table.turn if win.target is None else win.target, win.deltas) for win in results]
    ura = max((win.ura_markers or win.uradora_markers or [] for win in results), key=len)
    end_in_wins(transcript, wins, tiles_named(ura), following)


def write(record: Record, rules: RiichiRules) -> bytes:
    names, first = [player.name for player in record.players], _EAST_ONLY if rules.rounds == 1 else 0
    messages = [{"type": "start_game", "names": names, "kyoku_first": first, "aka_flag": rules.red_fives}]
    for hand in record.hands:
        messages += _hand_messages(hand)
    if record.hands[-1].result:
        messages.append({"type": "end_game"})
    return b"".join(codec.encode(message) + b"\n" for message in messages)


def _hand_messages(hand: HandLog) -> Iterator[Json]:
    setup, first_indicator = hand.setup, True
    dealt = {event.seat: event.tiles or () for event in hand.events if isinstance(event, Dealt)}
    yield {
        "type": "start_kyoku",
        "bakaze": WINDS[setup.round_wind],
        "dora_marker": tile_name(hand.wall[indicator_place(0)]),
        "kyoku": setup.opener + 1,
        "honba": setup.counters,
        "kyotaku": setup.sticks,
        "oya": setup.opener,
        "scores": setup.scores,
        "tehais": [tile_names(dealt[seat]) for seat in SEATS],
    }
    for event in as_logged(hand.events):
        match event:
            case Drew(seat, tile):
                yield {"type": "tsumo", "actor": seat, "pai": tile_name(tile)}
            case Discarded(seat, tile, drawn, riichi):
                yield from discard_messages(seat, tile, drawn, riichi)
            case StickPaid(seat):
                yield {"type": "reach_accepted", "actor": seat}
            case Melded(seat, meld):
                yield meld_message(seat, meld)
            case IndicatorFlipped(tile):
                if not first_indicator:
                    yield {"type": "dora", "dora_marker": tile_name(tile)}
                first_indicator = False
            case HandEnded():
                yield from _result_messages(table_after(hand.events[:-1]), event)
                yield {"type": "end_kyoku"}


def _result_messages(table: Table, ended: HandEnded) -> Iterator[Json]:
    scores = table.scores
    if not ended.winners:
        ready = [shown.seat for shown in ended.hands if shown.ready]
        yield {
            "type": "ryukyoku",
            "reason": _DRAW_NAMES.get(ended.ending, _DRAW_NAMES[Ending.EXHAUSTED])[0],
            "tenpais": [seat in ready for seat in SEATS],
            "deltas": ended.changes,
            "scores": added(scores, ended.changes),
        }
    for shown, score, changes in changes_by_winner(ended):
        scores = added(scores, changes)
        yield {
            "type": "hora",
            "actor": shown.seat,
            "target": table.turn,
            "pai": tile_name(score.winning),
            "ura_markers": tile_names(ended.ura_indicators),
            "deltas": changes,
            "scores": scores,
        }
