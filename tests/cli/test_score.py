import json
import shlex
import subprocess
import sys

import pytest

from mahjong_desktop.cli.main import main

Y = "--rules yahoo"
R = "--rules riichi"
PLAIN = "234m567p2399s111z --win 4s"


@pytest.fixture
def score(capsys):
    def run(line):
        status = main(["score", *shlex.split(line)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"123789m5566z {Y} --pong 777z --bonus 6f --win 5z", {"total": 500, "points": 38, "doubles": 4}),
        (f"123789m5566z {Y} --pong 777z --bonus 6f --win 5z --limit 1000", {"total": 608}),
        (f"234678p2355s {Y} --pong 777z --bonus 6f", {"total": 32}),
        (f"{PLAIN} {Y} --seat east", {"total": 112}),
        (f"{PLAIN} {Y} --round south --robbed-kong", {"total": 28}),
        (f"222m5p {Y} --pong 888s --kong 9999p --concealed-kong 3333s --win 5p --replacement", {"total": 248}),
        (f"{PLAIN} {Y} --first-turn", {"points": 30}),
        (f"{PLAIN} {Y} --first-turn --seat east", {"points": 32}),
        (f"{PLAIN} {Y} --first-turn --seat west", {"points": 32}),
        (f"{PLAIN} {Y} --first-turn --seat west --replacement --bonus 1f", {"points": 34, "doubles": 2}),
        (f"{PLAIN} {R}", {"total": 1300, "han": 1, "fu": 40, "yakuman": 0}),
        (f"{PLAIN} {R} --self-drawn --last-tile", {"total": 4000, "han": 3, "fu": 30}),
        (f"{PLAIN} {R} --double-riichi --ippatsu --dora 8s --ura 1m", {"total": 12000, "han": 7}),
        (f"{PLAIN} {R} --riichi --ippatsu --robbed-kong", {"han": 4}),
        (f"{PLAIN} {R} --dora 88888s", {"han": 11}),
        (f"{PLAIN} {R} --dora 111z --dora 8s", {"han": 3}),
        (f"{PLAIN} {R} --first-turn", {"total": 32000, "yakuman": 1}),
        (f"119m19p19s123456z --win 7z {R} --first-turn", {"yakuman": 2}),
        (f"119m19p19s123456z --win 7z {R} --first-turn --seat east", {"total": 144000, "yakuman": 3}),
        (f"234m567p2399s --win 4s --concealed-kong 5555m {R} --riichi --replacement", {"han": 3}),
        (f"234m567p2388s --win 4s --kong 5505m {R}", {"han": 2}),
        (f"{R} --pong 111z --win 4s 234m 567p 2399s", {"total": 1000}),
        (f"2399s {R} --win 4s --chi 234m --pon 111z --ankan 7777p --tsumo --rinshan", {"han": 2, "fu": 50}),
        *((f"{PLAIN} {R} --seat {east}", {"total": 3900}) for east in ("E", "東", "1z", "ＥＡＳＴ")),
        ("'２３４Ｍ　５６７ｐ' 9s2s9s3s 111Z --win ４Ｓ --rules RIICHI --seat South", {"total": 1300}),
    ],
)
def test_scores(score, line, expected):
    status, out, err = score(f"{line} --json")
    data = json.loads(out)
    assert (status, err) == (0, "")
    assert {name: data[name] for name in expected} == expected
    assert data["lines"]
    assert ("points" in data) == (Y in line) != ("han" in data)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"234m567p2399s111z --win 5s {Y}", "not complete"),
        (f"1122m3344p5566s7z --win 7z {Y}", "not complete"),
        (f"234m567p2399s111z --win 5s {R}", "not complete"),
        (f"{PLAIN} {R} --round south --dora 8s", "no yaku"),
    ],
)
def test_a_hand_that_cannot_win_exits_1(score, line, why):
    status, out, _ = score(line)
    assert status == 1
    assert why in out
    status, out, _ = score(f"{line} --json")
    assert status == 1
    assert why in json.loads(out)["reason"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"234x567p2399s111z {Y}", "'234x' is not a tile"),
        (f"234m567p2399s118z {Y}", "8z is not a tile"),
        (f"234m567p2399s111 {Y}", "111 has no suit"),
        (f"234m567p2399s11z {Y}", "13 tiles without the winning tile, not 12"),
        (f"234m567p23499s111z --win 4s {R}", "not 14"),
        (f"{PLAIN} --pong 777z {R}", "leaves 10 in hand"),
        (f"1z --win 1z {Y} " + "--chow 123m " * 5, "at most four sets"),
        (f"11111m567p23499s {Y}", "1m is used 5 times"),
        (f"1111m567p234999s --win 1m {Y}", "1m is used 5 times"),
        (f"05m567p23499s --pong 555m --win 9s {R}", "5m is used 5 times"),
        (f"00m567p23499s111z --win 9s {R}", "0m is given more than once"),
        (f"234m067p4699s111z --win 0p {R}", "0p is given more than once"),
        (f"234m067p2399s111z {Y}", "no red fives"),
        (f"234m567p2399s --chow 891s {Y}", "not a chow"),
        (f"234m567p2399s --chow 89m1p {Y}", "not a chow"),
        (f"234m567p2399s --chow 123z {Y}", "not a chow"),
        (f"234m567p2399s --chow '' {Y}", "not a chow"),
        (f"234m567p2399s --pong 1111z {Y}", "not a pong"),
        (f"234m567p2399s --kong 111z {Y}", "not a kong"),
        (f"234m567p2399s --concealed-kong 1112z {Y}", "not a kong"),
        (f"234m567p2399s11z1f {Y}", "1f is a bonus tile"),
        (f"234m567p2399s111z --win 1f {Y}", "1f is a bonus tile"),
        (f"{PLAIN} {R} --dora 1f", "1f is a bonus tile"),
        (f"{PLAIN} {Y} --bonus 11f", "1f is given more than once"),
        (f"{PLAIN} {Y} --bonus 1f --bonus 1f", "1f is given more than once"),
        (f"{PLAIN} {Y} --bonus 1m", "1m is not a bonus tile"),
        (f"{PLAIN} --win 1s {Y}", "one tile"),
        (f"{PLAIN} {Y} --limit 0", "from 1 to 65,536"),
        (f"{PLAIN} {Y} --limit 65537", "from 1 to 65,536"),
        (f"{PLAIN} {Y} --riichi", "has no riichi"),
        (f"{PLAIN} {Y} --dora 1m", "has no dora"),
        (f"{PLAIN} {R} --bonus 1f", "has no bonus"),
        (f"{PLAIN} {R} --limit 500", "has no table limit"),
        (f"234m567p2399s111z {R}", "winning tile is needed"),
        (f"234m567p2399s111z {Y} --self-drawn", "winning tile is needed"),
        (f"{PLAIN} {R} --dora 123456m", "at most 5"),
        (f"{PLAIN} {R} --riichi --double-riichi", "riichi and double riichi"),
        (f"{PLAIN} {R} --ippatsu", "no ippatsu"),
        (f"{PLAIN} {R} --ura 1m", "no ura dora"),
        (f"{PLAIN} {R} --robbed-kong --self-drawn", "contradict"),
        (f"{PLAIN} {R} --robbed-kong --last-tile", "contradict"),
        (f"{PLAIN} {R} --first-turn --riichi", "contradict"),
        (f"{PLAIN} {Y} --first-turn --last-tile", "contradict"),
        (f"{PLAIN} {Y} --replacement --last-tile --bonus 1f", "contradict"),
        (f"{PLAIN} {R} --double-riichi --ippatsu --last-tile", "first go-round"),
        (f"{PLAIN} {R} --replacement", "needs a kong"),
        (f"{PLAIN} {Y} --replacement", "needs a kong or a bonus tile"),
        (f"234m567p2399s --win 4s --pong 111z {R} --riichi", "closed hand"),
        (f"234m567p2399s --win 4s --pong 111z {R} --first-turn", "before any call"),
        (f"234m567p2349s111z --win 9s {R} --robbed-kong", "all four copies of 9s"),
        (PLAIN, "--rules"),
        (f"234m2399s {Y} --win 4s --pong 111z 777z", "'777z' is left over"),
        (f"234m567p2399s11z {R} --win 4s --dora 1m 1z", "'1z' is left over"),
        (f"234m567p2399sEEE {Y}", "Honours are 1z to 7z"),
        (f"{PLAIN} {R} --richi", "Did you mean --riichi?"),
        (f"{PLAIN} {R} --honba 2", "'--honba' is not an option"),
        (f"{PLAIN} {R} --seat up", "invalid choice: 'up'"),
    ],
)
def test_an_impossible_hand_gets_one_line(score, line, cause):
    status, out, err = score(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert score(f"{line} --lang ja")[0] == 2


def test_japanese_columns_line_up(score):
    assert "\n  立直           1翻\n  場風牌         1翻  111z\n" in score(f"{PLAIN} {R} --riichi --lang ja")[1]


def test_nothing_heavy_is_imported():
    script = (
        "import sys; from mahjong_desktop.cli.main import main; main(sys.argv[1:]);"
        "heavy = {'pygame', 'rich', 'numpy', 'sqlite3', 'mahjong_desktop.core.shanten'};"
        "sys.exit(sorted(heavy & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", script, "score", *f"{PLAIN} {R}".split()], check=True, capture_output=True)
