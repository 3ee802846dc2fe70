"""Writing tenhou.net/6 JSON, in Tenhou's own Japanese, which is what its viewer and the reviewers read."""

from collections.abc import Iterable
from typing import Any

from mahjong_desktop.core import codec
from mahjong_desktop.core.events import SEATS, Dealt, Discarded, Drew, Ending, HandEnded, Melded, Setup
from mahjong_desktop.core.melds import CHOW, KONG, Meld
from mahjong_desktop.core.score import Line, Score, Unit
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import RED_FIVES, Tile
from mahjong_desktop.core.wall import indicator_place
from mahjong_desktop.game import HandLog, table_after
from mahjong_desktop.records import tenhou
from mahjong_desktop.records.native import Record
from mahjong_desktop.records.outcome import changes_by_winner
from mahjong_desktop.records.transcript import as_logged
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.rules.riichi.payments import basic_points, payment, total_payment
from mahjong_desktop.rules.riichi.settlement import liability

# These are words of the format, not of our translations. They are listed in Tenhou's order.
_YAKU = {
    "menzen_tsumo": "門前清自摸和",
    "riichi": "立直",
    "ippatsu": "一発",
    "chankan": "槍槓",
    "rinshan": "嶺上開花",
    "haitei": "海底摸月",
    "houtei": "河底撈魚",
    "pinfu": "平和",
    "tanyao": "断幺九",
    "iipeikou": "一盃口",
    "seat_wind": "自風 {seat}",
    "round_wind": "場風 {round}",
    "haku": "役牌 白",
    "hatsu": "役牌 發",
    "chun": "役牌 中",
    "double_riichi": "両立直",
    "chiitoitsu": "七対子",
    "chanta": "混全帯幺九",
    "ittsu": "一気通貫",
    "sanshoku": "三色同順",
    "sanshoku_doukou": "三色同刻",
    "sankantsu": "三槓子",
    "toitoi": "対々和",
    "sanankou": "三暗刻",
    "shousangen": "小三元",
    "honroutou": "混老頭",
    "ryanpeikou": "二盃口",
    "junchan": "純全帯幺九",
    "honitsu": "混一色",
    "chinitsu": "清一色",
    "tenhou": "天和",
    "chiihou": "地和",
    "daisangen": "大三元",
    "suuankou": "四暗刻",
    "suuankou_tanki": "四暗刻単騎",
    "tsuuiisou": "字一色",
    "ryuuiisou": "緑一色",
    "chinroutou": "清老頭",
    "chuuren": "九蓮宝燈",
    "chuuren_9": "純正九蓮宝燈",
    "kokushi": "国士無双",
    "kokushi_13": "国士無双１３面",
    "daisuushii": "大四喜",
    "shousuushii": "小四喜",
    "suukantsu": "四槓子",
    "dora": "ドラ",
    "red_fives": "赤ドラ",
    "ura_dora": "裏ドラ",
}
_LIMITS = {"mangan": "満貫", "haneman": "跳満", "baiman": "倍満", "sanbaiman": "三倍満"}
_WINDS = "東南西北"


def write(record: Record, rules: RiichiRules) -> bytes:
    reds = int(rules.red_fives)
    counts = {f"aka{tenhou.CODES[red]}": max(hand.wall.count(red) for hand in record.hands) for red in RED_FIVES}
    document = {
        "title": ["", ""],
        "name": [player.name for player in record.players],
        "rule": {"disp": f"般{_WINDS[rules.rounds - 1]}喰{'赤' * reds}", "aka": reds, **counts},
        "log": [_hand(hand) for hand in record.hands],
    }
    return codec.encode(document) + b"\n"


def _codes(tiles: Iterable[Tile]) -> list[int]:
    return [tenhou.CODES[tile] for tile in tiles]


def _set(seat: int, meld: Meld) -> str:
    letter = tenhou.LETTERS[meld.type]
    if meld.called is None or meld.source is None:
        *rest, marked = map(str, sorted(_codes(meld.tiles)))
        place = 3
    else:
        rest = list(map(str, _codes(meld.before_adding().from_hand if meld.added else meld.from_hand)))
        marked = "".join(map(str, _codes((meld.added, meld.called) if meld.added else (meld.called,))))
        place = 0 if meld.type is CHOW else (0, 1, len(rest))[(seat - meld.source - 1) % 4]
    return "".join((*rest[:place], letter, marked, *rest[place:]))


def _hand(hand: HandLog) -> list[Any]:
    setup, table = hand.setup, table_after(hand.events)
    dealt, took, gave = ([list[int | str]() for _ in SEATS] for _ in range(3))
    for event in as_logged(hand.events):
        match event:
            case Dealt(seat, tiles):
                dealt[seat] += _codes(tiles or ())
            case Drew(seat, tile) if tile is not None:
                took[seat].append(tenhou.CODES[tile])
            case Discarded(seat, tile, drawn, riichi):
                code = tenhou.DRAWN_TILE if drawn else tenhou.CODES[tile]
                gave[seat].append(f"{tenhou.RIICHI}{code}" if riichi else code)
            case Melded(seat, meld):
                (took if meld.is_claim else gave)[seat].append(_set(seat, meld))
                if meld.type is KONG:
                    gave[seat].append(tenhou.NO_DISCARD)
    return [
        [4 * setup.round_wind + setup.opener, setup.counters, setup.sticks],
        setup.scores,
        _codes(table.indicators or [hand.wall[indicator_place(0)]]),
        _codes(hand.result.ura_indicators if hand.result else ()),
        *(part[seat] for seat in SEATS for part in (dealt, took, gave)),
        _result(table, hand.result) if hand.result else [tenhou.UNFINISHED],
    ]


def _result(table: Table, ended: HandEnded) -> list[Any]:
    if ended.winners:
        result: list[Any] = [tenhou.WIN_NAMES[0]]
        for shown, score, changes in changes_by_winner(ended):
            seat, liable = shown.seat, liability(table.players[shown.seat], score)
            lines = {line.rule: line for line in score.lines}
            yaku = [_yaku(table.setup, seat, lines[rule]) for rule in _YAKU if rule in lines]
            value = _value(score, seat == table.east, ended.loser is None)
            result += [changes, [seat, table.turn, liable[0] if liable else seat, value, *yaku]]
        return result
    name = tenhou.DRAW_NAMES.get(ended.ending, tenhou.DRAW_NAMES[Ending.EXHAUSTED])[0]
    if ended.transfers:
        return [name, ended.changes]
    if ended.ending is not Ending.EXHAUSTED:
        return [name]
    return {0: [tenhou.NONE_READY], 4: [tenhou.ALL_READY]}.get(len(ended.hands)) or [name, ended.changes]


def _yaku(setup: Setup, seat: int, line: Line) -> str:
    name = _YAKU[line.rule].format(seat=_WINDS[setup.winds[seat]], round=_WINDS[setup.round_wind])
    return f"{name}(役満)" if line.unit is Unit.YAKUMAN else f"{name}({line.amount}飜)"


def _value(score: Score, dealer: bool, self_drawn: bool) -> str:
    """Such as `30符2飜500-1000点` or `満貫4000点∀`."""
    size = _LIMITS.get(score.limit, "役満") if score.limit else f"{score.fu}符{score.han}飜"
    if not self_drawn:
        return f"{size}{score.total}点"
    if dealer:
        return f"{size}{score.total // 3}点∀"
    basic, _ = basic_points(score.han, score.fu, score.yakuman)
    if total_payment(basic, dealer, self_drawn) != score.total:
        basic = score.total // 4
    return f"{size}{payment(basic, 1)}-{payment(basic, 2)}点"
