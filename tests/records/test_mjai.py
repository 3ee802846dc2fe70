"""Following a game one message at a time, as a bot does."""

import json

import pytest

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Declare, Discard
from mahjong_desktop.core.events import HandEnded
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, Meld
from mahjong_desktop.core.tiles import Tile, parse_tiles
from mahjong_desktop.game import table_after
from mahjong_desktop.records.files import export, read_text
from mahjong_desktop.records.mjai import Translator, action_messages, read_message, tile_names
from tests.records.logs import game, ron
from tests.records.matches import rare, recorded
from tests.rules.hiding import as_seen_by


def hidden_from(seat, message):
    if message["type"] == "start_kyoku":
        return message | {"tehais": [hand if n == seat else ["?"] * 13 for n, hand in enumerate(message["tehais"])]}
    return message | {"pai": "?"} if message["type"] == "tsumo" and message["actor"] != seat else message


@pytest.mark.parametrize("seat", range(4))
def test_hidden_messages_give_the_events_that_the_seat_would_see(seat):
    for record in (recorded(1), rare("four_kongs", 3), rare("daisuushii", 3)):
        translator, messages = Translator(), map(json.loads, export(record, "mjai").splitlines())
        events = [
            event for message in messages for event in translator.events(read_message(hidden_from(seat, message)))
        ]
        played = [event for hand in record.hands for event in hand.events if not isinstance(event, HandEnded)]
        assert events == [as_seen_by(event, seat) for event in played]


def test_tile_names():
    assert tile_names(parse_tiles("10m9s1234567z")) == ["1m", "5mr", "9s", "E", "S", "W", "N", "P", "F", "C"]


def test_actions_as_messages():
    table = table_after(read_text(json.dumps(game(ron())))[0].hands[0].events[:-1])
    chow = Meld(CHOW, parse_tiles("406m"), Tile("4m"), 0)
    kong = Meld(ADDED_KONG, parse_tiles("0555p"), Tile("5p"), 2, Tile("0p"))
    actions = [WIN, PASS, ABORT, Declare(chow), Declare(kong), Discard(Tile("5z"), True, True)]
    assert [message for action in actions for message in action_messages(table, 1, action)] == [
        {"type": "hora", "actor": 1, "target": 0, "pai": "4m"},
        {"type": "none"},
        {"type": "ryukyoku", "actor": 1, "reason": "kyushukyuhai"},
        {"type": "chi", "actor": 1, "target": 0, "pai": "4m", "consumed": ["5mr", "6m"]},
        {"type": "kakan", "actor": 1, "pai": "5pr", "consumed": ["5p", "5p", "5p"]},
        {"type": "reach", "actor": 1},
        {"type": "dahai", "actor": 1, "pai": "P", "tsumogiri": True},
    ]
