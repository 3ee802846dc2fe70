"""Riichi scoring against the `mahjong` package."""

from collections import Counter

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.yaku_config import YakuConfig

from mahjong_desktop.core.holdings import each_winning_tile
from mahjong_desktop.core.score import Unit
from mahjong_desktop.core.text import Refusal, has_entry
from mahjong_desktop.core.tiles import WIND_NAMES
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.rules.entry import read_entry
from mahjong_desktop.rules.riichi.yaku import YAKU, YAKUMAN
from tests.rules.winning_hands import entries, peer_arguments

RULES = RiichiRules()
OUR_SPELLING = {
    "tsumo": "menzen_tsumo",
    "daburu_riichi": "double_riichi",
    "iipeiko": "iipeikou",
    "ryanpeiko": "ryanpeikou",
    "chantai": "chanta",
    "honroto": "honroutou",
    "sanshoku_douko": "sanshoku_doukou",
    "shosangen": "shousangen",
    "chuuren_poutou": "chuuren",
    "daburu_chuuren_poutou": "chuuren_9",
    "daburu_kokushi": "kokushi_13",
    "shosuushi": "shousuushii",
    "daisuushi": "daisuushii",
    "ryuisou": "ryuuiisou",
    "tsuisou": "tsuuiisou",
    "chinroto": "chinroutou",
    "aka_dora": "red_fives",
    **{f"{whose}_{wind}": whose for whose in ("seat_wind", "round_wind") for wind in WIND_NAMES},
}
NAMES = {type(yaku): OUR_SPELLING.get(name, name) for name, yaku in vars(YakuConfig()).items()}


def peer_value(hand):
    """The total, han, fu and yaku; None without a yaku. The peer counts a yakuman as 13 han."""
    answer = HandCalculator.estimate_hand_value(**peer_arguments(hand))
    if answer.error:
        assert answer.error == HandCalculator.ERR_NO_YAKU
        return None
    fu = 0 if any(yaku.is_yakuman for yaku in answer.yaku) else answer.fu
    return answer.cost["total"], answer.han, fu, sorted(NAMES[type(yaku)] for yaku in answer.yaku)


def test_generated_hands_agree_and_cover_every_yaku(sample):
    seen = Counter()
    for entry in entries(sample(5000, 100_000)):
        hand = read_entry(entry, RULES)
        expected = [peer_value(variant) for variant in each_winning_tile(hand)]
        try:
            score = RULES.score(hand)
        except Refusal as refusal:
            assert (expected, refusal.message.key) == ([None], "errors.hand.no_yaku"), entry
            seen["no yaku"] += 1
            continue
        yaku = sorted(line.rule for line in score.lines if line.unit is not Unit.FU)
        assert (score.total, score.han + 13 * score.yakuman, score.fu, yaku) == max(expected), entry
        seen.update([*yaku, score.limit])
        check_itemised(hand, score)
    wanted = {yaku.name for yaku in (*YAKU, *YAKUMAN)} | {"dora", "ura_dora", "red_fives", "no yaku"}
    wanted |= {"mangan", "haneman", "baiman", "sanbaiman", "counted_yakuman", "yakuman_2", "yakuman_3"}
    assert len(YAKU) + len(YAKUMAN) == 45
    assert not wanted - set(seen)


def check_itemised(hand, score):
    """The lines add up to the figures, are worded, and point at tiles that the hand has."""
    sums = Counter()
    concealed = Counter((*hand.concealed, hand.winning))
    held = concealed + Counter(tile for meld in hand.melds for tile in meld.tiles)
    for line in score.lines:
        sums[line.unit] += line.amount
        assert has_entry(f"score.line.{line.rule}")
        assert set(line.tiles) <= set(held), line
        if line.rule.endswith("_wait"):
            assert line.tiles == score.groups[score.winning_group]
    assert (sums[Unit.HAN], sums[Unit.YAKUMAN]) == (score.han, score.yakuman)
    assert 0 <= score.fu - sums[Unit.FU] < 10
    assert Counter(tile for group in score.groups for tile in group) == concealed
    assert score.winning in score.groups[score.winning_group]
