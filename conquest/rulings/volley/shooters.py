"""V1, V5, R5, X1: which stands shoot, and with what."""

import math
from dataclasses import dataclass

from conquest.model import Battlefield, Character, Profile, Regiment
from conquest.model.effects import Effect
from conquest.model.measuring import at_least
from conquest.model.objectives import MarkerStand
from conquest.model.ranks import Role
from conquest.model.special_rules import Applied


@dataclass(frozen=True)
class Shooter:
    """Its lines start from the `stand` with this index. A `leader` adds to the Command Stand's Barrage.

    O2: `at_marker` it reaches only half its range.
    """

    stand: int
    profile: Profile
    character: Character | None = None
    leader: Applied | None = None
    at_marker: bool = False

    @property
    def barrage(self) -> int:
        if not is_armed(self.profile):
            return 0
        return barrage_of(self.profile) + (self.leader.amount if self.leader else 0)

    @property
    def range(self) -> float:
        return self.half if self.at_marker else self.profile.range or 0.0

    @property
    def half(self) -> float:
        return half_range(self.profile.range or 0.0)

    def is_near(self, distance: float) -> bool:
        """V2, X7: whether it has the extra shot."""
        return not at_least(distance, self.half) or bool(self.profile.rule(Effect.ALWAYS_NEAR))

    def is_halved(self, target: Regiment, in_cover: bool) -> bool:
        """V3, X6, X7."""
        covered = in_cover and not self.profile.rule(Effect.IGNORE_COVER)
        return covered or bool(target.profile.rule(Effect.HALVE_SHOTS))

    def shots(self, target: Regiment, distance: float, in_cover: bool) -> int:
        """If it has a clear line in range."""
        return math.ceil(
            (self.barrage + self.is_near(distance)) / (2 if self.is_halved(target, in_cover) else 1)
        )


def barrage_of(profile: Profile) -> int:
    """Of one that is armed. No special rule takes its last shot away."""
    return max((profile.barrage or 0) + profile.bonus(Effect.BARRAGE), 1)


def half_range(reach: float) -> float:
    """V2."""
    return reach / 2


def is_armed(profile: Profile) -> bool:
    return bool(profile.barrage and profile.range)


def can_shoot(regiment: Regiment) -> bool:
    """V1: whether it or a character has the values without which `volley` is no question."""
    return any(map(is_armed, (regiment.profile, *(character.profile for character in regiment.characters))))


def shooters(regiment: Regiment, looking: tuple[int, ...], target: Regiment) -> tuple[Shooter, ...]:
    """One for each of the stands that look, or for every stand of a garrison. Riders come last."""
    characters, firing, at_marker = iter(regiment.on_foot), [], isinstance(target, MarkerStand)
    for index, slot in enumerate(regiment.slots(regiment.files)):
        character = next(characters) if slot.role is Role.CHARACTER else None
        leader = regiment.profile.rule(Effect.COMMAND_BONUS) if slot.role is Role.COMMAND else None
        if regiment.garrison or index in looking:
            stand = 0 if regiment.garrison else index
            firing.append(Shooter(stand, (character or regiment).profile, character, leader, at_marker))
    middle = looking[(len(looking) - 1) // 2]
    riders = (other for other in regiment.characters if other.rider)
    return *firing, *(Shooter(middle, rider.profile, rider, None, at_marker) for rider in riders)


def may_arc(regiment: Regiment, aim: bool) -> bool:
    """X8."""
    is_aimed = aim or regiment.profile.rule(Effect.AIMED)
    return bool(is_aimed and regiment.profile.rule(Effect.ARCING) and not regiment.garrison)


def spotters(table: Battlefield, shooter: Regiment, target: Regiment) -> list[Regiment]:
    """X8: the friends whose sight of the target would do."""
    friends = (regiment for regiment in table.regiments if regiment.side is shooter.side)
    return [friend for friend in friends if friend.id not in (shooter.id, target.id)]
