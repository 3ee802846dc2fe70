from collections import Counter

import pytest

pytest.importorskip("riichienv")

from mahjong_desktop.rules.riichi import legal, match, settlement
from mahjong_desktop.rules.riichi.yaku import YAKU, YAKUMAN
from tests.lockstep import lockstep, walls

REACHED = {
    "kokushi": "yakuman: kokushi",
    "kokushi_13": "yakuman: kokushi_13",
    "orphans_rob": "robbed: concealed_kong",
    "orphans_rob_second": "listed difference: waiting flip",
    "suuankou": "listed difference: dealt win",
    "suuankou_tanki": "yakuman: suuankou_tanki",
    "daisangen": "yakuman: daisangen",
    "daisuushii": "yakuman: daisuushii",
    "liable_tsumo": "liability: tsumo",
    "liable_stacked": "liability: beside another yakuman",
    "liable_double": "liability: ron",
    "shousuushii": "yakuman: shousuushii",
    "chinroutou": "yakuman: chinroutou",
    "ryuuiisou": "yakuman: ryuuiisou",
    "chuuren": "yakuman: chuuren",
    "chuuren_9": "yakuman: chuuren_9",
    "suukantsu": "yakuman: suukantsu",
    "four_kongs": "ending: four_kongs",
    "three_winners": "winners: 3",
    "four_riichi": "ending: four_riichi",
    "four_winds": "ending: four_winds",
    "nine_terminals": "ending: nine_terminals",
    "robbed_kong": "robbed: added_kong",
    "all_four_held": "ending: exhausted",
    "nothing_to_discard": "ending: exhausted",
    "riichi_kong": "yaku: riichi",
    "nagashi": "ending: nagashi",
}
EVERYDAY = {"next: bust", "next: extra_round", "next: last_hand"}
RARE = {
    *REACHED.values(),
    *(f"yaku: {yaku.name}" for yaku in YAKU),
    *(f"yakuman: {yakuman.name}" for yakuman in YAKUMAN),
    *(f"next: {reason}" for reason in ("dealer_leads", "target_reached", "extra_round_over")),
    "winners: 2",
    "liability: beside another winner",
    "limit: counted_yakuman",
}


def test_whole_matches_agree(sample):
    counts, mismatches = lockstep.run(sample(240, 50_000))
    print(*(f"{number:>9,}  {name}" for name, number in sorted(counts.items())), sep="\n")
    assert not mismatches
    wanted = sample(EVERYDAY, EVERYDAY | RARE)
    assert not {event for event in wanted if not counts[event]}


@pytest.mark.parametrize("scene", walls.SCENES)
def test_each_built_wall_agrees_until_it_reaches_its_event(scene):
    counts = Counter()
    for seed in range(200):
        lockstep.play_scene(scene, seed, counts)
        if counts[REACHED[scene]]:
            return
    pytest.fail(f"never reached {REACHED[scene]}")


@pytest.mark.parametrize(
    ("module", "name", "wrong", "noticed"),
    [
        (legal, "swap_kinds", lambda meld: 0, "menus"),
        (settlement, "NOTEN_TOTAL", 6000, "draw"),
        (settlement, "COUNTER", 600, "wins"),
        (match, "TARGET", 20_000, "match over"),
    ],
)
def test_a_changed_rule_is_noticed(monkeypatch, module, name, wrong, noticed):
    monkeypatch.setattr(module, name, wrong)
    with pytest.raises(lockstep.Mismatch, match=f"^{noticed}"):
        for seed in range(100):
            lockstep.play_match(seed, Counter())
