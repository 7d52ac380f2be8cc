"""All that a phone may send. Anything else is refused before it reaches the table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from conquest.model import Language, Message, Photo, RegimentType, Side, Value, limits
from conquest.model.game import Game
from conquest.model.notes import Edge
from conquest.play.deeds import Deed
from conquest.play.dispute import Dispute

_Inches = Annotated[float, Field(ge=limits.COORDINATE[0], le=limits.COORDINATE[1])]
_Point = tuple[_Inches, _Inches]
_Miss = Annotated[float, Field(ge=0, le=1000)]
_Share = Annotated[float, Field(ge=0, le=100)]
_Pixels = Annotated[int, Field(ge=50, le=4000)]


class _Sent(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Player(_Sent):
    """`phone` is an id that the page makes up. It tells phones apart, and proves nothing."""

    phone: Annotated[str, StringConstraints(pattern=r"^[0-9a-z]{1,32}$")]
    side: Side
    name: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=40, pattern=r"^[^\p{Cc}]*$"),
    ]

    def is_same(self, other: "Player") -> bool:
        """A phone may be passed from one player to the other."""
        return (self.phone, self.side) == (other.phone, other.side)

    @property
    def label(self) -> Value:
        return Message("phone.player", name=self.name, side=Message(f"side.{self.side}"))


class Watch(_Sent):
    """Answered as soon as the version is another than the one `seen`."""

    seen: int


class Taps(_Sent):
    """All that the player has chosen: in a `mode`, the `actor`, its `target`, and an `action` or its card.

    In Set up the actor may be any thing. A move goes its `way` toward the `spot`, or by its `turn` and
    `files`. With no actor, the `dispute` in Settle has no position.
    """

    mode: Literal["setup", "agree", "play", "settle"] = "play"
    actor: str | None = None
    target: str | None = None
    action: str = "card"
    way: Literal["march", "reform", "withdraw"] = "march"
    spot: _Point | None = None
    turn: Annotated[float, Field(ge=-360, le=360)] = 0.0
    files: Annotated[int, Field(ge=1, le=2 * limits.STANDS)] | None = None
    options: frozenset[str] = frozenset()
    dispute: Dispute = Dispute()
    # The rule that is being taught: the index of the character whose it is, if any, and its name.
    rule: tuple[Annotated[int, Field(ge=0)] | None, str] | None = None


class FrameWanted(_Sent):
    """The part of the table that is on the screen. `has` names the figures that need not be sent again."""

    size: tuple[_Pixels, _Pixels]
    centre: _Point
    zoom: Annotated[float, Field(ge=0.01, le=1000)]
    taps: Taps = Taps()
    has: frozenset[str] = frozenset()


class FingerDrag(_Sent):
    """The finger may `miss` by so many inches."""

    kind: Literal["drag"]
    revision: int
    thing: str
    by: _Point
    miss: _Miss = 0.0


class FingerTrace(_Sent):
    """The front corners of a regiment on the table or in the tray, or of a new one of that `type`.

    Each may `miss` its true place by so many inches.
    """

    kind: Literal["trace"]
    revision: int
    regiment: str | None = None
    side: Side = Side.RED
    type: RegimentType = RegimentType.INFANTRY
    left: _Point
    right: _Point
    miss: _Miss = 0.0


class FingerPress(_Sent):
    """The `control` with this id, on the panel that the taps bring up. A field has the `text` typed in it."""

    kind: Literal["press"]
    revision: int
    taps: Taps
    control: str
    text: Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\p{Cc}]*$")] = ""


class Undo(_Sent):
    kind: Literal["undo", "redo"]
    revision: int


class Accept(_Sent):
    """It is the terrain that is accepted, so a regiment's move does not make this stale."""

    kind: Literal["accept", "withdraw"]
    fingerprint: str


@dataclass(frozen=True)
class Located:
    """A phone's photo, once it has been placed by the `reference`. With none, it is of the whole table.

    No phone can send this.
    """

    photo: Photo
    reference: Photo | None


@dataclass(frozen=True)
class Decided:
    """What a gesture comes to, in this `game`. Its player had last seen the table of this `revision`."""

    deed: Deed
    revision: int
    game: Game | None = None


Gesture = FingerDrag | FingerTrace | FingerPress
PhoneChange = Decided | Undo | Accept | Located


class Request(_Sent):
    player: Player
    language: Language = "en"


class WatchRequest(Request):
    watch: Watch


class FrameRequest(Request):
    frame: FrameWanted


class Marked(_Sent):
    """Taps along the table's edges, as named from where the player `stood`.

    Their places, and the most that one may `miss` by, are shares of the photo's width.
    """

    taps: Annotated[tuple[tuple[Edge, _Share, _Share], ...], Field(max_length=limits.EDGE_CLICKS)]
    stood: Edge
    miss: _Share
    focal_mm: Annotated[float, Field(ge=0)] = 0


class PhotoRequest(Request):
    """A photo of the whole table is `marked`, and a close-up is not."""

    marked: Marked | None = None


class ChangeRequest(Request):
    change: Annotated[Gesture | Undo | Accept, Field(discriminator="kind")]


class Refused(Exception):
    """A request that is turned down, with its HTTP status."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(status, message)
        self.status, self.message = status, message
