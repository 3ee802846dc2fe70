"""The table on screen, for play, replays and lessons alike: show it a view, and it glides there."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from mahjong_desktop.core.actions import Action, Discard
from mahjong_desktop.core.events import SEATS, Dealt, Event, HandEnded
from mahjong_desktop.core.table import Table
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.records.native import Participant
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.art.felt import felt
from mahjong_desktop.ui.art.themes import TableTheme
from mahjong_desktop.ui.kit.canvas import Canvas
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.table import announcements, fixtures, painter
from mahjong_desktop.ui.table.geometry import FRAME, Geometry
from mahjong_desktop.ui.table.layout import Place, Placement, Seating, lay_out
from mahjong_desktop.ui.table.motion import Motion, pace
from mahjong_desktop.ui.table.painter import Emphasis
from mahjong_desktop.ui.table.rack import Rack

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App


@lru_cache(maxsize=1)
def _felt(size: tuple[int, int], theme: TableTheme, frame: int) -> Surface:
    return felt(size, theme, frame)


class Board:
    def __init__(self, app: "App", rules: Rules, players: Sequence[Participant], view: Table, seating: Seating) -> None:
        self.app, self.rules, self.players = app, rules, players
        self.view, self.seating = view, seating
        self.motion = Motion()
        self.placements: list[Placement] = []
        self.geometry = Geometry(app.ui.rect, app.ui.scale, app.ui.snap)
        self._rows = [Rack() for _ in SEATS]
        self._held = [Rack() for _ in SEATS]
        self._said: list[announcements.Announcement] = []
        self._lingering = 0.0

    @property
    def busy(self) -> bool:
        """Whether play should wait for the picture."""
        return self.motion.busy or self._lingering > 0

    @property
    def rack(self) -> Rack | None:
        return None if self.seating.focus is None else self._held[self.seating.focus]

    @property
    def hand(self) -> list[Placement]:
        """The large hand, from left to right."""
        return sorted((each for each in self.placements if each.place is Place.HAND), key=lambda each: each.x)

    def show(
        self,
        view: Table,
        seating: Seating,
        event: Event | None = None,
        *,
        own: Table | None = None,
        sort: bool = True,
        glide: bool = True,
    ) -> None:
        """`event` is what led here, to be heard and announced. `own` shows the large hand, if `view` does not."""
        before, earlier = self.placements, self.seating
        self.view, self.seating = view, seating
        for seat, row in enumerate(self._rows):
            row.follow(view, seat)
        if self.rack and seating.focus is not None:
            self.rack.follow(own or view, seating.focus, sort)
        self._lay_out()
        timing = pace(self.app.settings)
        after = self.placements
        if seating.tray:
            # The tray is a private copy: nothing on the table may seem to come from it.
            stays = {each.key for each in after}
            before = [each for each in before if each.key in stays or not self._in_tray(each)]
            if earlier.focus != seating.focus:
                after = [each for each in after if not self._in_tray(each)]
        seconds = timing.glide * (1.4 if isinstance(event, Dealt) else 1) * (glide and earlier.bottom == seating.bottom)
        self.motion.begin(before, after, self.geometry.centre.center, seconds)
        if event is not None:
            self._tell(event, timing.announce)
        elif not glide:
            self._said, self._lingering = [], 0

    def _in_tray(self, placement: Placement) -> bool:
        return placement.place is Place.HAND or (isinstance(placement.key, tuple) and placement.key[0] == "held meld")

    def _tell(self, event: Event, linger: float) -> None:
        for sound in announcements.sounds_of(event):
            self.app.sounds.play(sound)
        said = announcements.announcements_of(event, self.rules)
        self._said = [old for old in self._said if all(old.seat != new.seat for new in said)] + said
        self._lingering = 2 * linger if isinstance(event, HandEnded) else linger * bool(said)

    def skip(self) -> None:
        self.motion.finish()
        self._lingering = 0

    def hush(self) -> None:
        self._said = []

    def update(self, seconds: float) -> bool:
        self._lingering -= seconds
        changed = self.motion.update(seconds)
        for said in self._said:
            changed |= said.age < announcements.SECONDS_RISING
            said.age += seconds
        still_said = [said for said in self._said if said.age < announcements.SECONDS_SHOWN or self._lingering > 0]
        changed |= len(still_said) != len(self._said)
        self._said = still_said
        return changed

    def _lay_out(self) -> None:
        placements = lay_out(self.view, self._rows, self.rack, self.seating, self.geometry)
        self.placements = sorted(placements, key=lambda each: each.y)

    def fit(self, ui: Canvas, area: FRect) -> None:
        """Call before reading `geometry` or `placements` in a frame."""
        if (area, ui.scale) != (self.geometry.area, self.geometry.scale):
            self.geometry = Geometry(area, ui.scale, ui.snap)
            self.motion.finish()
            self._lay_out()

    def draw_ground(self, ui: Ui, waiting_for: int | None = None) -> None:
        """The seat marked in gold is the one that play is `waiting_for`, or else the one whose turn it is."""
        geometry, view, bottom = self.geometry, self.view, self.seating.bottom
        acting = None if view.result else view.turn if waiting_for is None else waiting_for
        place = ui.pixel_rect(geometry.area)
        ui.surface.blit(_felt(place.size, ui.art.theme, ui.px(FRAME)), place)
        if self.seating.tray:
            ui.box(geometry.hand.inflate(14, 14).move(0, 1), (0, 0, 0, 90), 10)
        fixtures.draw_centre(ui, geometry, self.rules, view, bottom, acting)
        fixtures.draw_plates(ui, geometry, self.rules, view, self.players, self.seating, acting)
        fixtures.draw_indicators(ui, geometry, view)

    def draw_tiles(self, ui: Canvas, emphasis: Emphasis) -> None:
        view = self.view
        painter.paint_tiles(ui, self.placements, self.motion, emphasis, self.rules.dora_kinds(view), self.seating.focus)
        for each in self.placements:
            if each.place is Place.RIVER and each.number == view.discards - 1 and not self.motion.pose(each):
                painter.mark_newest(ui, each)
        if not self.motion.busy or not any(map(self.motion.pose, self.hand)):
            painter.mark_hand(ui, self.hand, emphasis)

    def draw_announcements(self, ui: Canvas) -> None:
        for said in self._said:
            side = (said.seat - self.seating.bottom) % 4
            announcements.draw_announcement(ui, self.geometry, said, side, self.app.settings.reduced_motion)

    def discard_of(self, placement: Placement, riichi: bool = False) -> Discard:
        """For a tile in the large hand."""
        assert placement.tile is not None and self.rack is not None
        return Discard(placement.tile, placement.key == self.rack.drawn, riichi)

    def key_of(self, action: Action | None) -> Hashable:
        """The key of the tile in the large hand that the action discards, if it does."""
        if not isinstance(action, Discard):
            return None
        return next((each.key for each in reversed(self.hand) if self.discard_of(each, action.riichi) == action), None)

    def copies_pointed_at(self, ui: Ui, hovered: Placement | None = None) -> Highlight:
        """Every visible copy of the `hovered` tile, or else of the one under the mouse."""
        if hovered is None and not ui.targets.by_keyboard:
            point = [pixels / ui.scale for pixels in ui.targets.pointer]
            hovered = next((each for each in reversed(self.placements) if each.area.collidepoint(point)), None)
        return Highlight(kinds=1 << hovered.tile.kind if hovered and hovered.tile else 0)
