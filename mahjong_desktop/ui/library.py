"""The window's side of the match store: autosave, resuming, imports and recovery from errors."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mahjong_desktop.play.session import Session
    from mahjong_desktop.records.native import Record
    from mahjong_desktop.ui.app import App


class Library:
    def __init__(self, app: "App") -> None:
        self._app = app

    def keep(self, session: "Session") -> None:
        """Save a new match after every decision from now on."""

    def continue_label(self) -> str | None:
        """The title screen's Continue button, if a match is unfinished. Called on every draw."""
        return None

    def continue_match(self) -> None:
        """The Continue button was pressed."""

    def resume_latest(self) -> None:
        """For --resume. Raises a Refusal if there is nothing to resume."""

    def open_file(self, path: Path) -> None:
        """A file was dropped on the window."""

    def open_text(self, text: str) -> None:
        """Text was pasted or dropped."""

    def open_records(self, records: "list[Record]") -> None:
        """Add them to the history, once, and show the first."""

    def update(self) -> bool:
        """Called every frame. Gives whether the picture has changed."""
        return False

    def recover(self, error: Exception) -> None:
        """An unexpected error reached the window's loop."""
        raise error

    def close(self) -> None:
        """The game is quitting."""
