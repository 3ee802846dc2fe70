"""Seats @kobalab/majiang-ai at our table. Needs Node; installs the peer from npm into a temporary folder."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Declare, Discard
from mahjong_desktop.core.events import Dealt, Discarded, Drew, IndicatorFlipped, Melded, Origin, seats_from
from mahjong_desktop.core.melds import CHOW, without

PACKAGES = ("@kobalab/majiang-ai@1.0.13", "@kobalab/majiang-core@1.4.1")
FOLDER = Path(tempfile.gettempdir()) / "mahjong-desktop-peer"


def install():
    if not (FOLDER / "node_modules" / "@kobalab" / "majiang-ai").exists():
        FOLDER.mkdir(exist_ok=True)
        subprocess.run([shutil.which("npm") or "npm", "install", "--prefix", FOLDER, *PACKAGES], check=True)


def tile_text(tile):
    return tile.name[::-1]


def meld_text(meld, seat):
    """The peer's notation: `m1-23`, `p550=`, `s777+7`, `z1111`."""
    side = "" if meld.source is None else "_+=-"[(meld.source - seat) % 4]
    if meld.type is CHOW:
        return meld.tiles[0].suit + "".join(tile.name[0] + side * (tile is meld.called) for tile in meld.tiles)
    own = sorted((tile.name[0] for tile in without(without(meld.tiles, meld.added), meld.called)), reverse=True)
    called, added = (tile.name[0] if tile else "" for tile in (meld.called, meld.added))
    return meld.tiles[0].suit + "".join(own) + called + side + added


def messages_for(events, seat):
    """The hand so far, as the peer in `seat` is told it."""
    setup = events[0].setup
    tiles = next(event.tiles for event in events if isinstance(event, Dealt) and event.seat == seat)
    first, *_ = (event for event in events if isinstance(event, IndicatorFlipped))
    deal = {
        "zhuangfeng": setup.round_wind,
        "jushu": setup.opener,
        "changbang": setup.counters,
        "lizhibang": setup.sticks,
        "defen": [setup.scores[each] for each in seats_from(setup.opener)],
        "baopai": tile_text(first.tile),
        "shoupai": ["".join(map(tile_text, tiles)) * (each == seat) for each in seats_from(setup.opener)],
    }
    messages = [{"qipai": deal}]
    for event in events:
        match event:
            case Drew(who, tile, origin):
                name = "gangzimo" if origin is Origin.REPLACEMENT else "zimo"
                messages.append({name: {"l": setup.winds[who], "p": tile_text(tile) * (who == seat)}})
            case Discarded(who, tile, drawn, riichi):
                messages.append({"dapai": {"l": setup.winds[who], "p": tile_text(tile) + "_" * drawn + "*" * riichi}})
            case Melded(who, meld):
                name = "fulou" if meld.is_claim else "gang"
                messages.append({name: {"l": setup.winds[who], "m": meld_text(meld, who)}})
            case IndicatorFlipped(tile) if event is not first:
                messages.append({"kaigang": {"baopai": tile_text(tile)}})
    return messages


def action_for(reply, seat, menu):
    """None if the reply is not on the menu."""
    if "dapai" in reply:
        text = reply["dapai"]
        alike = [a for a in menu if isinstance(a, Discard) and (tile_text(a.tile), a.riichi) == (text[:2], "*" in text)]
        return max(alike, key=lambda discard: discard.drawn == ("_" in text), default=None)
    if text := reply.get("fulou") or reply.get("gang"):
        return next((a for a in menu if isinstance(a, Declare) and meld_text(a.meld, seat) == text), None)
    action = WIN if "hule" in reply else ABORT if "daopai" in reply else PASS
    return action if action in menu else None


class Peer:
    """One Node process that can answer for any seat."""

    def __init__(self, memoised):
        mode = "memoised" if memoised else "shipped"
        command = [
            "node",
            *["--max-semi-space-size=16", "--single-threaded-gc"] * memoised,
            Path(__file__).with_name("peer.js"),
            FOLDER,
            mode,
        ]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.hand, self.told = None, [0] * 4
        self.refused = 0  # replies that our rules do not allow

    def answer(self, hand, seat):
        """The action, and the CPU seconds that the peer took over it."""
        if hand is not self.hand:
            self.hand, self.told = hand, [0] * 4
        messages = messages_for(hand.events, seat)[self.told[seat] :]
        self.told[seat] += len(messages)
        trigger = max(place for place, message in enumerate(messages) if "kaigang" not in message)
        print(json.dumps({"seat": seat, "messages": messages, "trigger": trigger}), file=self.process.stdin, flush=True)
        answer, menu = json.loads(self.process.stdout.readline()), hand.prompts[seat]
        action = action_for(answer["reply"], seat, menu)
        if action is None:
            self.refused += 1
            plain = {"dapai": answer["reply"].get("dapai", "").rstrip("*")}
            action = action_for(plain, seat, menu) or (PASS if PASS in menu else menu[0])
        return action, answer["ms"] / 1000
