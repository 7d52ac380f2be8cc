"""The points on which players disagree, agreed before the game."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal


@dataclass(frozen=True)
class Readings:
    on_hill: Literal["stand", "all_stands"] = "stand"
    sees_over: Literal["either", "viewer"] = "either"
    arc: Literal["regiment", "line"] = "regiment"
    obstructing: Literal["by_size", "always"] = "by_size"
    markers_block: bool = True
    out_of_cover: Literal["wholly", "stand"] = "wholly"
    cover_when_inside: bool = True
    halo: Literal["always", "end_of_move"] = "always"
    march_out_reach: Literal["wholly", "nearest"] = "wholly"
    character_capacity: bool = field(default=True, kw_only=True)
    terrain_stacks: bool = field(default=False, kw_only=True)

    def stated(self) -> dict[str, str | bool]:
        """The readings that go in files and fingerprints: format 1's, and any later one that is off its
        default."""
        values = {name: getattr(self, name) for name in READINGS}
        return {
            name: value
            for name, value in values.items()
            if READINGS[name].format == 1 or value != READINGS[name].values[0]
        }

    def flipped(self, name: str) -> "Readings":
        """These readings with one changed to its other value."""
        default, other = READINGS[name].values
        change: dict[str, Any] = {name: other if getattr(self, name) == default else default}
        return replace(self, **change)


@dataclass(frozen=True)
class Reading:
    """The rule that a reading bears on, and its two values, the default first."""

    rule: str
    values: tuple[str, str] | tuple[bool, bool]
    format: int = 1


READINGS = {
    "on_hill": Reading("S1", ("stand", "all_stands")),
    "sees_over": Reading("S2", ("either", "viewer")),
    "arc": Reading("L1", ("regiment", "line")),
    "obstructing": Reading("L4", ("by_size", "always")),
    "markers_block": Reading("L3", (True, False)),
    "out_of_cover": Reading("V4", ("wholly", "stand")),
    "cover_when_inside": Reading("V3", (True, False)),
    "halo": Reading("G2", ("always", "end_of_move")),
    "march_out_reach": Reading("G7", ("wholly", "nearest")),
    "character_capacity": Reading("R5", (True, False), format=2),
    "terrain_stacks": Reading("S3", (False, True), format=2),
}
