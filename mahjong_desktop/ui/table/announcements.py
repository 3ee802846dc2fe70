"""What is said at a seat, and heard, when something happens."""

from dataclasses import dataclass

from pygame import FRect

from mahjong_desktop.core.events import BonusExposed, Dealt, Discarded, Drew, Event, HandEnded, Melded
from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.text import tr
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit.canvas import Canvas
from mahjong_desktop.ui.kit.palette import BUTTON_STYLES, INK, TITLE
from mahjong_desktop.ui.table.geometry import Geometry
from mahjong_desktop.ui.table.motion import ease

SECONDS_SHOWN = 1.3
SECONDS_RISING = 0.15


@dataclass
class Announcement:
    seat: int
    entry: str  # of the translations
    style: str
    age: float = 0


def meld_word(meld: Meld) -> str:
    return "kong" if meld.is_kong else meld.type.value


def announcements_of(event: Event, rules: Rules) -> list[Announcement]:
    words = f"table.action.{rules.name}"
    match event:
        case Melded(seat, meld):
            return [Announcement(seat, f"{words}.{meld_word(meld)}", "call")]
        case Discarded(seat=seat, riichi=True):
            return [Announcement(seat, "table.action.riichi.riichi", "primary")]
        case HandEnded(loser=loser):
            won = f"{words}.{'win_self_drawn' if loser is None else 'win'}"
            return [
                Announcement(hand.seat, won, "danger") if hand.won else Announcement(hand.seat, "table.ready", "chosen")
                for hand in event.hands
                if hand.won or hand.ready
            ]
    return []


def sounds_of(event: Event) -> tuple[str, ...]:
    match event:
        case Dealt():
            return ("deal",)
        case Drew():
            return ("draw",)
        case BonusExposed():
            return ("bonus",)
        case Discarded(riichi=riichi):
            return ("discard", "riichi") if riichi else ("discard",)
        case Melded():
            return ("call", "meld")
        case HandEnded():
            return ("win",) if event.winners else ("drawn_hand",)
    return ()


def draw_announcement(ui: Canvas, geometry: Geometry, said: Announcement, side: int, still: bool) -> None:
    text = tr(said.entry)
    ground, _, colour = BUTTON_STYLES[said.style]
    x, y = geometry.speech(side)
    bubble = FRect(0, 0, ui.measure(text, TITLE, True) + 36, 50)
    bubble.center = (x, y + (0 if still else 16 * (1 - ease(said.age / SECONDS_RISING))))
    ui.box(bubble.inflate(12, 12).move(0, 3), (0, 0, 0, 80), 31)
    ui.box(bubble.inflate(5, 5), INK, 27)
    ui.box(bubble, ground, 25)
    ui.text(text, *bubble.center, TITLE, colour, bold=True, align="centre")
