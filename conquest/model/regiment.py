"""Regiments, and the sizes of their stands (R1)."""

from dataclasses import dataclass, replace
from enum import StrEnum

from conquest.geometry.plane import Point
from conquest.messages.message import Name
from conquest.model.measuring import MM


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def enemy(self) -> "Side":
        return Side.BLUE if self is Side.RED else Side.RED


class RegimentType(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    BRUTE = "brute"
    CHARIOT = "chariot"
    MONSTER = "monster"


class RegimentClass(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


TYPE_SIZES = {
    RegimentType.INFANTRY: 1,
    RegimentType.CAVALRY: 2,
    RegimentType.BRUTE: 2,
    RegimentType.CHARIOT: 2,
    RegimentType.MONSTER: 3,
}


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


@dataclass(frozen=True)
class Regiment:
    """A regiment on the table (`at`), in a garrison (`garrison`), or waiting in the tray (neither)."""

    id: str
    side: Side
    type: RegimentType
    stands: int
    files: int
    at: Point | None = None
    facing: float = 0.0
    name: Name | None = None
    class_: RegimentClass = RegimentClass.MEDIUM
    march: float = 6
    size: int | None = None
    all_round: bool = False
    barrage: int | None = None
    range: float | None = None
    clash: int | None = None
    defense: int | None = None
    garrison: str | None = None
    occupied_round: int = 0
    broken: bool = False
    left_in_halo: bool = False
    locked: bool = False

    @property
    def label(self) -> Name:
        return self.name or Name.plain(self.id)

    @property
    def own_size(self) -> int:
        """R1: its Size before any terrain."""
        return TYPE_SIZES[self.type] if self.size is None else self.size

    @property
    def pose(self) -> Pose:
        if self.at is None:
            raise ValueError(f"{self.id} is not standing on the table")
        return Pose(self.at, self.facing, self.files)

    def placed(self, pose: Pose) -> "Regiment":
        """The regiment standing on the table in this pose, out of any garrison."""
        return replace(self, at=pose.at, facing=pose.facing, files=pose.files, garrison=None)


@dataclass(frozen=True)
class Recruit:
    """A regiment in the tray. Until `type_known`, its type is a placeholder that the user must settle."""

    regiment: Regiment
    type_known: bool = True
