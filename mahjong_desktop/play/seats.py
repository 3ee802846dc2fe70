"""Who sits where, and what they are called."""

from collections.abc import Sequence

from mahjong_desktop.core.text import tr
from mahjong_desktop.records.native import Participant
from mahjong_desktop.storage.settings import Controller


def participants(controllers: Sequence[Controller], names: Sequence[str] = ("",) * 4) -> tuple[Participant, ...]:
    """Bots and a lone person may stay unnamed, so that they follow the language. Several people need telling apart."""
    seated: list[Participant] = []
    for seat, (controller, typed) in enumerate(zip(controllers, names, strict=True)):
        if controller != "human":
            seated.append(Participant("", controller))
            continue
        name = typed.strip()
        if not name and controllers.count("human") > 1:
            name = tr("table.name.numbered", number=seat + 1)
        if any(other.name == name and not other.bot for other in seated):
            name = f"{name} ({seat + 1})"
        seated.append(Participant(name))
    return tuple(seated)


def display_name(players: Sequence[Participant], seat: int) -> str:
    player = players[seat]
    if player.name.strip():
        return player.name
    if player.bot:
        return tr(f"table.name.bot_{seat}")
    alone = sum(not other.bot for other in players) == 1
    return tr("table.name.you") if alone else tr("table.name.numbered", number=seat + 1)


def display_names(players: Sequence[Participant]) -> list[str]:
    return [display_name(players, seat) for seat in range(len(players))]
