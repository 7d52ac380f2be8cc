"""All that a phone may send. Anything else is refused before it reaches the table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from conquest.model import Language, Message, Photo, RegimentType, Side, Value, limits

_Inches = Annotated[float, Field(ge=limits.COORDINATE[0], le=limits.COORDINATE[1])]
_Point = tuple[_Inches, _Inches]
_Miss = Annotated[float, Field(ge=0, le=1000)]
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
    """`tool` is a question's name, `place` or `agree`. `first` and `second` are the ids that were tapped."""

    tool: str = "sight"
    first: str | None = None
    second: str | None = None
    options: frozenset[str] = frozenset()
    measure: bool = False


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
    regiment: str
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


class Undo(_Sent):
    kind: Literal["undo", "redo"]
    revision: int


class Accept(_Sent):
    """It is the terrain that is accepted, so a regiment's move does not make this stale."""

    kind: Literal["accept"]
    fingerprint: str


@dataclass(frozen=True)
class Located:
    """A phone's photo, once it has been placed by the `reference`. No phone can send this."""

    close_up: Photo
    reference: Photo


@dataclass(frozen=True)
class MeasuredGesture:
    """A drag or a trace, with the error that the photographs give it. That is 0 where there are none."""

    gesture: FingerDrag | FingerTrace
    error: float = 0.0

    @property
    def revision(self) -> int:
        return self.gesture.revision


PhoneChange = MeasuredGesture | Undo | Accept | Located


class Request(_Sent):
    player: Player
    language: Language = "en"


class WatchRequest(Request):
    watch: Watch


class FrameRequest(Request):
    frame: FrameWanted


class ChangeRequest(Request):
    change: Annotated[FingerDrag | FingerTrace | Undo | Accept, Field(discriminator="kind")]


class Refused(Exception):
    """A request that is turned down, with its HTTP status."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(status, message)
        self.status, self.message = status, message
