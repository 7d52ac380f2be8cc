"""Regiments, and the sizes of their stands (R1)."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from conquest.geometry.plane import Point
from conquest.messages.errors import BadInput
from conquest.messages.message import Message, Name
from conquest.model.flat_profile import flat_profile
from conquest.model.measuring import MM
from conquest.model.profile import Profile, RegimentType


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def enemy(self) -> "Side":
        return Side.BLUE if self is Side.RED else Side.RED


@dataclass(frozen=True)
class StandSizes:
    """Width and depth of each type's stand, in millimetres."""

    infantry: tuple[float, float] = (66, 66)
    cavalry: tuple[float, float] = (66, 66)
    brute: tuple[float, float] = (66, 66)
    chariot: tuple[float, float] = (66, 132)
    monster: tuple[float, float] = (110, 110)

    def inches(self, regiment_type: RegimentType) -> tuple[float, float]:
        width, depth = getattr(self, regiment_type.value)
        return width * MM, depth * MM


@dataclass(frozen=True)
class Pose:
    """Where a regiment stands: the centre of its front edge, its facing and its files."""

    at: Point
    facing: float
    files: int


def legal_files(stands: int) -> range:
    """R2: the front rank has at least 2 stands unless there is only one."""
    return range(min(2, stands), stands + 1)


def nearest_files(stands: int, files: int) -> int:
    """R2: the legal number of files that is nearest to this one."""
    allowed = legal_files(stands)
    return min(max(files, allowed[0]), allowed[-1])


def default_files(stands: int) -> int:
    return min(stands, 3)


@flat_profile(
    "id side type stands files at facing name class_ march size all_round barrage range clash defense"
    " garrison occupied_round broken left_in_halo locked"
)
@dataclass(frozen=True, kw_only=True)
class Regiment:
    """A regiment on the table (`at`), in a garrison (`garrison`), or waiting in the tray (neither)."""

    id: str
    side: Side
    profile: Profile
    stands: int
    files: int
    at: Point | None = None
    facing: float = 0.0
    name: Name | None = None
    garrison: str | None = None
    occupied_round: int = 0
    broken: bool = False
    left_in_halo: bool = False
    locked: bool = False

    def __post_init__(self) -> None:
        if self.stands < 1:
            raise BadInput(Message("error.no_stands", id=self.id))
        object.__setattr__(self, "files", min(max(self.files, 1), self.stands))

    @property
    def label(self) -> Name:
        return self.name or Name.plain(self.id)

    @property
    def own_size(self) -> int:
        """R1: its Size before any terrain."""
        return self.profile.own_size

    @property
    def pose(self) -> Pose:
        if self.at is None:
            raise ValueError(f"{self.id} is not standing on the table")
        return Pose(self.at, self.facing, self.files)

    def placed(self, pose: Pose) -> "Regiment":
        """The regiment standing on the table in this pose, out of any garrison."""
        return replace(self, at=pose.at, facing=pose.facing, files=pose.files, garrison=None)

    def with_values(self, **values: Any) -> "Regiment":
        """The regiment with these fields of its profile changed."""
        return replace(self, profile=replace(self.profile, **values))


@dataclass(frozen=True)
class Recruit:
    """A regiment in the tray. Until `type_known`, its type is a placeholder that the user must settle."""

    regiment: Regiment
    type_known: bool = True
