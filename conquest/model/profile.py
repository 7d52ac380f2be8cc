"""What a regiment is, wherever it stands and whatever has happened to it."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any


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


@dataclass(frozen=True, kw_only=True)
class Profile:
    """Files, forms and imported profiles take their fields from here. A new one needs only its `term.` text.

    None is a value that nobody has given. With no `size`, the type's counts.
    """

    type: RegimentType
    class_: RegimentClass = RegimentClass.MEDIUM
    march: float = 6
    size: int | None = None
    all_round: bool = False
    barrage: int | None = None
    range: float | None = None
    clash: int | None = None
    defense: int | None = None

    @property
    def own_size(self) -> int:
        """R1: its Size before any terrain."""
        return TYPE_SIZES[self.type] if self.size is None else self.size


PROFILE_FIELDS = {field.name: field.type for field in fields(Profile)}
# The fields that hold a number of inches.
LENGTHS = tuple(name for name, kind in PROFILE_FIELDS.items() if kind in (float, float | None))


def optional_values(profile: Profile) -> dict[str, Any]:
    """The figures that a profile may lack. Size is not among them, as the type always gives one."""
    optional = (field.name for field in fields(Profile) if field.default is None and field.name != "size")
    return {name: getattr(profile, name) for name in optional}
