"""What comes of looking for a close-up's place."""

from dataclasses import dataclass

from conquest.geometry.plane import Array
from conquest.model import Message, Photo, edits


@dataclass(frozen=True, eq=False)
class Location:
    """Either the `close_up` in its place, or the `cause` of its refusal.

    `homography` takes its pixels to inches. It cannot undo the bend of a lens, and covers all of the table
    that the photograph shows, so its `error` may be larger than the close-up's.
    """

    close_up: Photo | None = None
    homography: Array | None = None
    error: float | None = None
    cause: str | None = None

    @property
    def found(self) -> bool:
        return self.close_up is not None

    @property
    def refusal(self) -> Message | None:
        return Message(f"locate.refused.{self.cause}") if self.cause else None

    @property
    def edit(self) -> edits.AddCloseUp | None:
        return edits.AddCloseUp(self.close_up) if self.close_up else None
