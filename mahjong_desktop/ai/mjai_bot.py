"""A bot under an outside referee, speaking MJAI."""

from collections.abc import Sequence

from mahjong_desktop.ai.bots import choose
from mahjong_desktop.core.actions import Discard
from mahjong_desktop.core.events import Origin
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.records.mjai import Incoming, Json, Translator, action_messages
from mahjong_desktop.rules import RiichiRules

_NOTHING: Json = {"type": "none"}
_PROMPTS = ("tsumo", "dahai", "reach", "chi", "pon", "kakan", "ankan")
_ASIDES = ("dora", "reach_accepted")  # may come between a prompt and the end of its line


class MjaiBot:
    def __init__(self, level: str) -> None:
        self._level, self._translator, self._rules = level, Translator(), RiichiRules()
        self._seat: int | None = None
        self._drawn: str | None = None

    def reply(self, messages: Sequence[Incoming]) -> Json:
        """Takes in one line's messages, and answers the position that they leave."""
        prompted = False
        for message in messages:
            if message.type == "start_game":
                self._seat = message.need("id", message.id)
                self._rules = RiichiRules(1 if message.kyoku_first == 4 else 2, message.aka_flag)
            self._translator.events(message)
            if message.type == "tsumo":
                self._drawn = message.pai
            prompted = message.type in _PROMPTS or (prompted and message.type in _ASIDES)
        return self._move() if prompted else _NOTHING

    def _move(self) -> Json:
        seat, table = self._seat, self._translator.table
        if seat is None:
            raise Refusal("arena.error.no_seat")
        player = table.players[seat]
        if player.hand is None:
            raise Refusal("arena.error.hidden_hand", seat=seat)
        if table.offer is None and player.size % 3 != 2:
            return _NOTHING
        view = table.view(seat)
        menu, declaring = self._rules.menu(view, seat), self._translator.declaring == seat
        if declaring:
            menu = tuple(action for action in menu if isinstance(action, Discard) and action.riichi)
        if not menu:
            return _NOTHING
        reply = action_messages(view, seat, choose(self._level, self._rules, view, seat, menu))[declaring]
        if view.origin is Origin.DEAL and view.offer is None:  # to us the fourteenth tile is dealt; to MJAI, drawn
            if reply["type"] == "dahai":
                reply["tsumogiri"] = reply["pai"] == self._drawn
            elif reply["type"] == "hora":
                reply["pai"] = self._drawn
        return reply
