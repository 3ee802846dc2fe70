from mahjong_desktop.core.events import Dealt, Drew


def as_seen_by(event, seat):
    """The event without what `seat` may not see. None is an onlooker."""
    if isinstance(event, Dealt) and event.seat != seat:
        return Dealt(event.seat, None)
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, None, event.origin)
    return event
