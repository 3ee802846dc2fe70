"""Tables as full as they ever get, for the layout tests and for looking at."""

from msgspec.structs import replace

from mahjong_desktop.core.actions import PASS, WIN, Declare, Discard
from mahjong_desktop.core.melds import ADDED_KONG, KONG, Meld
from mahjong_desktop.core.table import RiverTile
from mahjong_desktop.core.tiles import FLOWERS, SEASONS, TILES, Tile, parse_tiles
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.ui.driver import arranged_match

LONG_NAMES = ("Wolfgang Amadeus Moz", "長宗我部元親と島津義弘と伊達政宗と真田幸", "<b>Łucja</b> 김민준", "W" * 20)
PEOPLE = ("human",) * 4


def discard(match, tile, riichi=False):
    seat = match.hand.table.turn
    menu = match.hand.prompts[seat]
    match.hand.submit(
        seat, next(a for a in menu if isinstance(a, Discard) and (a.tile, a.riichi) == (Tile(tile), riichi))
    )


def everyone(match, action):
    for seat, menu in list(match.hand.prompts.items()):
        if PASS in menu:
            match.hand.submit(seat, action if action in menu else PASS)


def full_table(driver, rules, seats):
    """Every seat with four kongs, 24 discards and, under Yahoo, eight bonus tiles: more than any wall allows."""
    match = arranged_match(rules, hands=["19m19p19s1234567z"], draws="5m")
    discard(match, "5m")
    everyone(match, PASS)
    session = driver.seat(match, seats, LONG_NAMES)
    table = session.shown
    for seat, player in enumerate(table.players):
        tiles = TILES[seat * 8 : seat * 8 + 8]
        player.melds = tuple(
            Meld(kind, (tile,) * 4, tile, (seat + 1 + place % 3) % 4, tile if kind is ADDED_KONG else None)
            for place, (kind, tile) in enumerate(zip((ADDED_KONG, KONG) * 2, tiles, strict=False))
        )
        player.hand = parse_tiles("7z")
        player.size, player.packed, player.drawn = 1, 5**6 << 63, None
        player.river = tuple(
            RiverTile(
                TILES[(seat * 7 + n * 3) % 34], n % 5 == 0, rules.irregular_hands and n == 4 * seat + 3, n * 4 + seat
            )
            for n in range(24)
        )
        if rules.irregular_hands:
            player.score, player.stick_paid = (125_800, -12_300, 25_000, 108_000)[seat], True
        else:
            player.bonus, player.score = FLOWERS + SEASONS, (-393_216, 131_072, 0, -1_200)[seat]
    if rules.irregular_hands:
        table.indicators, table.sticks = parse_tiles("19m0p3s7z"), 12
        table.setup = replace(table.setup, counters=11)
    session.step = lambda seconds: None
    session.hand.prompts.clear()
    driver.scene.restart()
    driver.frame()


def every_claim(driver, rules, seats):
    """Three chows, a pong, a kong and a win on one discard."""
    hand = "3455567m222p777z" if not rules.irregular_hands else "3405567m222p777z"
    match = arranged_match(rules, hands=["5m19p19s123456z88s", hand], draws="9m")
    discard(match, "5m")
    session = driver.seat(match, seats, LONG_NAMES, timed=True)
    driver.until(lambda: session.prompt)
    assert WIN in session.prompt.menu and sum(isinstance(a, Declare) for a in session.prompt.menu) >= 5


def triple_ron(driver, seats):
    hands = ["5p19m19s123456z88s", "234567m34p234s66s", "234567m67p345s77s", "234567m46p22456s"]
    rules = RiichiRules()
    match = arranged_match(rules, replace(rules.first_setup(), counters=3, sticks=2), hands=hands, draws="9p")
    discard(match, "5p")
    everyone(match, WIN)
    driver.seat(match, seats, LONG_NAMES)
    assert len(driver.scene.result.winners) == 3


def many_lines(driver, rules, seats):
    """A hand with well over a dozen scoring lines."""
    if isinstance(rules, YahooRules):
        wall = {"hands": ["1111z5555z15f11m9m"], "draws": "9m", "replacements": "234678f1m666z"}
        match = arranged_match(rules, **wall)
        while kongs := [a for a in match.hand.prompts[0] if isinstance(a, Declare)]:
            match.hand.submit(0, kongs[0])
            if WIN in match.hand.prompts[0]:
                break
    else:
        wall = {"hands": ["1111z555z406m99m7m"], "draws": "3p???8m", "replacements": "9m"}
        match = arranged_match(rules, **wall, indicators="4z3m", ura_indicators="7z8m")
        match.hand.submit(0, next(a for a in match.hand.prompts[0] if isinstance(a, Declare)))
        discard(match, "3p", riichi=True)
        for _ in range(3):
            everyone(match, PASS)
            match.hand.submit(
                match.hand.table.turn, Discard(match.hand.table.players[match.hand.table.turn].drawn, True)
            )
        everyone(match, PASS)
    match.hand.submit(0, WIN)
    driver.seat(match, seats, LONG_NAMES)
    assert len(driver.scene.result.hands[0].score.lines) >= 12
