"""The vocabulary of tenhou.net/6 JSON.

A hand is one array: its number, counters and sticks; the scores; the dora and the ura indicators; for each seat
the dealt tiles, what it took and what it gave; and the result. A set is a string of tiles with a letter before
the called one, whose place tells who discarded it.
"""

from mahjong_desktop.core.events import Ending
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, KONG, PONG
from mahjong_desktop.core.tiles import KINDS, RED_FIVES, TILES

CODES = {
    **{tile: 10 * ("mpsz".index(tile.suit) + 1) + tile.rank for tile in TILES[:KINDS]},
    **dict(zip(RED_FIVES, (51, 52, 53), strict=True)),
}
DRAWN_TILE = 60
NO_DISCARD = 0  # stands opposite a claimed kan
RIICHI = "r"
LETTERS = {CHOW: "c", PONG: "p", KONG: "m", ADDED_KONG: "k", CONCEALED_KONG: "a"}

WIN_NAMES = ("和了", "Agari")
UNFINISHED = "不明"
ALL_READY, NONE_READY = "全員聴牌", "全員不聴"
# Tenhou's own name comes first; the others are Mahjong Soul exporters'.
DRAW_NAMES = {
    Ending.EXHAUSTED: ("流局", ALL_READY, NONE_READY, "荒牌平局", "Ryuukyoku", "Exhaustive Draw"),
    Ending.NAGASHI: ("流し満貫", "Nagashi Mangan", "Mangan at Draw"),
    Ending.NINE_TERMINALS: ("九種九牌", "Kyuushu Kyuuhai", "Nine Terminal Abortion"),
    Ending.FOUR_WINDS: ("四風連打", "Suufon Renda", "Four Wind Abortion"),
    Ending.FOUR_RIICHI: ("四家立直", "Suucha Riichi", "Four Riichi Abortion"),
    Ending.FOUR_KONGS: ("四槓散了", "四開槓", "Suukaikan", "Four Kan Abortion"),
    Ending.THREE_WINNERS: ("三家和了", "三家和", "Sanchahou", "Three Ron Abortion"),
}
