"""Regiments, and the sizes of their stands (R1)."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

from conquest.caching import cached_property
from conquest.geometry.plane import Point
from conquest.i18n.message import Message, Name
from conquest.i18n.problems import BadInput
from conquest.model.effects import Effect
from conquest.model.measuring import MM
from conquest.model.profile import Profile, RegimentType
from conquest.model.ranks import Role, Slot, ranked

# R4: the types that have a Command Stand.
_COMMANDED = (RegimentType.INFANTRY, RegimentType.CAVALRY, RegimentType.BRUTE)


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def enemy(self) -> "Side":
        return Side.BLUE if self is Side.RED else Side.RED

    @property
    def facing(self) -> float:
        """Toward the enemy's edge."""
        return 0 if self is Side.RED else 180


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

    def __post_init__(self) -> None:
        # Formations are cached by pose, where 12 equals 12.0, so both must give the same floats.
        object.__setattr__(self, "at", (float(self.at[0]), float(self.at[1])))
        object.__setattr__(self, "facing", float(self.facing))


def legal_files(stands: int) -> range:
    """R2: the front rank has at least 2 stands unless there is only one."""
    return range(min(2, stands), stands + 1)


def nearest_files(stands: int, files: int) -> int:
    """R2: the legal number of files that is nearest to this one."""
    allowed = legal_files(stands)
    return min(max(files, allowed[0]), allowed[-1])


def default_files(stands: int) -> int:
    return min(stands, 3)


@dataclass(frozen=True, kw_only=True)
class Character:
    """R5: one more stand, beside the Command Stand. A `rider` sits on a Monster, and takes no room."""

    name: Name
    profile: Profile
    place: Literal["left", "right"] = "right"
    rider: bool = False


@dataclass(frozen=True, kw_only=True)
class Regiment:
    """A regiment on the table (`at`), in a garrison (`garrison`), or waiting in the tray (neither).

    `stands` are those left, without characters, and `files` count the characters. `places` is empty unless
    casualties have put the stands out of R2's ranks. `wounded` is the wounds on the stand that goes next,
    and `lost` the stands that went in the round `lost_round`. `error` is the inches by which any point of it
    may be off, as it was measured on a real table. A move widens that, but not the degrees by which its
    facing may be off, so those are then kept as `facing_error`.
    """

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
    characters: tuple[Character, ...] = ()
    arrived_round: int = 0
    places: tuple[Slot, ...] = ()
    wounded: int = 0
    lost: int = 0
    lost_round: int = 0
    error: float = 0.0
    facing_error: float = 0.0
    # Whether the end of a fight left the regiment within 1″ of an enemy, by no move of its own.
    left_near_enemy: bool = False

    def __post_init__(self) -> None:
        if self.stands < 1:
            raise BadInput(Message("error.no_stands", id=self.id))
        object.__setattr__(self, "files", min(max(self.files, 1), self.all_stands))
        if self.broken and self.profile.rule(Effect.NEVER_BROKEN):
            object.__setattr__(self, "broken", False)
        if self.places and not self._fills(self.places):
            object.__setattr__(self, "places", ())

    def _fills(self, places: tuple[Slot, ...]) -> bool:
        """Whether they say more than R2 does, and suit its stands, files and characters."""
        ranks = self._ranked(self.files)
        return (
            self.at is not None
            and places != ranks
            and Counter(place.role for place in places) == Counter(place.role for place in ranks)
            and sum(place.rank == 0 for place in places) == self.files
        )

    def _ranked(self, files: int) -> tuple[Slot, ...]:
        left = sum(character.place == "left" for character in self.on_foot)
        middle = Role.COMMAND if self.profile.type in _COMMANDED else Role.PLAIN
        return ranked(self.all_stands, files, middle, left, len(self.on_foot) - left)

    def slots(self, files: int) -> tuple[Slot, ...]:
        """Its stands with so many files. R7: survivors stay where they are until the files change."""
        return self._own_slots if files == self.files else self._ranked(files)

    @cached_property
    def formations(self) -> dict[tuple[float, float], Any]:
        """By the size of its stands, for `Battlefield.formation`. They last until the regiment changes."""
        return {}

    @cached_property
    def _own_slots(self) -> tuple[Slot, ...]:
        return self.places or self._ranked(self.files)

    @cached_property
    def on_foot(self) -> tuple[Character, ...]:
        """The characters that have a stand, from left to right. The first to join is nearest the middle."""
        standing = [character for character in self.characters if not character.rider]
        left, right = (
            [character for character in standing if character.place == place] for place in ("left", "right")
        )
        return *reversed(left), *right

    @property
    def members(self) -> tuple["Regiment | Character", ...]:
        """All that have a profile: itself, then its characters."""
        return self, *self.characters

    @property
    def all_stands(self) -> int:
        """With its characters' stands."""
        return self.stands + len(self.on_foot)

    @property
    def label(self) -> Name:
        return self.name or Name.plain(self.id)

    @cached_property
    def pose(self) -> Pose:
        if self.at is None:
            raise ValueError(f"{self.id} is not standing on the table")
        return Pose(self.at, self.facing, self.files)

    def engages(self, other: "Regiment") -> bool:
        """R6: if the two touch."""
        return self.side is not other.side

    def placed(self, pose: Pose) -> "Regiment":
        """The regiment standing on the table in this pose, out of any garrison."""
        return replace(self, at=pose.at, facing=pose.facing, files=pose.files, garrison=None)

    def with_values(self, **values: Any) -> "Regiment":
        """The regiment with these fields of its profile changed."""
        return self.with_profile(self.profile.with_values(**values))

    def with_profile(self, profile: Profile) -> "Regiment":
        """Characters of its type change type with it, as most have theirs only from having joined it."""
        characters = tuple(
            replace(character, profile=replace(character.profile, type=profile.type))
            if character.profile.type is self.profile.type
            else character
            for character in self.characters
        )
        return replace(self, profile=profile, characters=characters)

    def with_each_profile(self, change: Callable[[Profile], Profile]) -> "Regiment":
        """Its own and its characters'."""
        characters = tuple(replace(one, profile=change(one.profile)) for one in self.characters)
        return replace(self, profile=change(self.profile), characters=characters)

    def with_character(self, index: int, character: Character) -> "Regiment":
        return replace(self, characters=(*self.characters[:index], character, *self.characters[index + 1 :]))

    def with_characters(self, characters: tuple[Character, ...]) -> "Regiment":
        """The regiment with these characters. Default files stay default, and widen to hold them all."""
        changed = replace(self, characters=characters)
        usual = self.files == default_files(self.all_stands)
        files = default_files(changed.all_stands) if usual else self.files
        return replace(changed, files=max(files, len(changed.on_foot) + 1))


@dataclass(frozen=True)
class Recruit:
    """A regiment in the tray. Until `type_known`, its type is a placeholder that the user must settle."""

    regiment: Regiment
    type_known: bool = True


@dataclass(frozen=True, kw_only=True)
class Unjoined:
    """A character that has joined no regiment yet. `warband` has the ids of those listed with it."""

    character: Character
    side: Side
    type_known: bool = True
    warband: tuple[str, ...] = ()
