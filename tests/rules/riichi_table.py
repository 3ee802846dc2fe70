"""What the riichi tests share. Unless a test says otherwise there are no red fives, and the only dora is North."""

from functools import partial

from mahjong_desktop.rules import RiichiRules
from tests.rules.driver import Play, staged

RULES = RiichiRules(red_fives=False)
play = partial(Play, RULES, indicators="3z", ura_indicators="3z")
win = partial(staged, RULES, indicators="33z", ura_indicators="33z")

# Four hands that fit in one wall. Each waits on 1s and 4s, and is pinfu alone on 1s.
READY = ("123m567m789p99s23s", "123p567p789m88s23s", "234m678m345p77s23s", "345m456p678p66s23s")
PINFU = READY[0]
NO_YAKU = "123m567m789p99s13s"  # on 2s
ORPHANS = "119m19p19s123456z"  # on 7z
