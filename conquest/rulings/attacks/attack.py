"""An attack, with all that the table has to say about it already settled."""

from dataclasses import dataclass, replace
from enum import StrEnum

from conquest.model import Battlefield, Character, Name, Piece, Regiment
from conquest.model.special_rules import Effect
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.losses import stands_to_break, stands_to_destroy


class AttackKind(StrEnum):
    VOLLEY = "volley"
    CLASH = "clash"
    IMPACT = "impact"

    @property
    def skill(self) -> str:
        """F1: the profile's value that it hits on."""
        return "volley" if self is AttackKind.VOLLEY else "clash"


@dataclass(frozen=True)
class Pool:
    """The dice of a regiment's own stands, or of one character. None if the profile lacks Attacks.

    A `torrent` is from stands whose Torrential Fire works. Shots have the `face` that their stands strike.
    """

    owner: Regiment | Character
    dice: int | None
    torrent: bool = False
    face: Arc | None = None

    @property
    def name(self) -> Name:
        return name_of(self.owner)


@dataclass(frozen=True)
class Missing:
    """A value that the odds need, of the regiment or of a character in it."""

    regiment: Regiment
    owner: Regiment | Character
    field: str

    @property
    def name(self) -> Name:
        return name_of(self.owner)


@dataclass(frozen=True)
class Target:
    """Struck on this `face`, or in a `garrison`, which has none.

    It is Broken by `to_break` more stands, and destroyed, if only by being Shattered, by `to_destroy`.
    """

    regiment: Regiment
    face: Arc | None
    garrison: Piece | None
    to_break: int
    to_destroy: int

    @classmethod
    def on(cls, table: Battlefield, regiment: Regiment, face: Arc | None) -> "Target":
        held = table.piece(regiment.garrison) if regiment.garrison else None
        return cls(
            regiment,
            None if held else face,
            held,
            stands_to_break(table, regiment),
            stands_to_destroy(table, regiment),
        )

    @property
    def in_the_open(self) -> "Target":
        """Out of its garrison, and facing the attack."""
        return replace(self, face=self.face or Arc.FRONT, garrison=None)

    @property
    def is_outflanked(self) -> bool:
        return self.face not in (None, Arc.FRONT)

    @property
    def per_stand(self) -> int:
        return self.regiment.profile.wounds or 1

    @property
    def wounded(self) -> int:
        return min(self.regiment.wounded, self.per_stand - 1)

    def stands_lost(self, wounds: int) -> int:
        """R7: to the wounds alone, before it is asked whether the regiment is Shattered."""
        return min((self.wounded + wounds) // self.per_stand, self.regiment.stands)

    def wounds_for(self, stands: int) -> int:
        """R7: how many take so many stands."""
        return stands * self.per_stand - self.wounded

    @property
    def wounds_left(self) -> int:
        return self.wounds_for(self.regiment.stands)


@dataclass(frozen=True)
class Attack:
    """It is `boosted` if Inspired or aimed (F2), and `hampered` in Water (P6) or by Arcing Fire (X8)."""

    kind: AttackKind
    attacker: Regiment
    pools: tuple[Pool, ...]
    target: Target
    boosted: bool = False
    hampered: bool = False

    @property
    def dice(self) -> int | None:
        counts = [pool.dice for pool in self.pools]
        return None if None in counts else sum(filter(None, counts))

    def struck_by(self, pool: Pool) -> Target:
        return replace(self.target, face=pool.face) if pool.face else self.target

    @property
    def tests_morale(self) -> bool:
        """F4, F5."""
        profile = self.target.regiment.profile
        return (
            self.kind is not AttackKind.VOLLEY
            and profile.resolve != 0
            and not profile.rule(Effect.PASSES_MORALE)
        )

    @property
    def missing(self) -> tuple[Missing, ...]:
        lacks = []
        for pool in self.pools:
            if pool.dice is None:
                lacks.append(Missing(self.attacker, pool.owner, "attacks"))
            if getattr(pool.owner.profile, self.kind.skill) is None:
                lacks.append(Missing(self.attacker, pool.owner, self.kind.skill))
        struck = self.target.regiment
        for name in ("defense", "evasion", "wounds", *["resolve"] * self.tests_morale):
            if getattr(struck.profile, name) is None or (name == "wounds" and not struck.profile.wounds):
                lacks.append(Missing(struck, struck, name))
        for character in struck.characters if self.tests_morale else ():
            if character.profile.resolve is None:
                lacks.append(Missing(struck, character, "resolve"))
        return tuple(dict.fromkeys(lacks))


def name_of(owner: Regiment | Character) -> Name:
    return owner.label if isinstance(owner, Regiment) else owner.name
