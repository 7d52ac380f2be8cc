"""An attack, with all that the table has to say about it already settled."""

from dataclasses import dataclass, replace

from conquest.model import Battlefield, Character, Name, Piece, Regiment, RegimentClass
from conquest.model.edits import Spend
from conquest.model.effects import AttackKind, Effect, Occasion
from conquest.model.objectives import MarkerStand
from conquest.model.special_rules import Applied
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.losses import stands_to_break, stands_to_destroy

_FACES = {None: "", Arc.FRONT: "front", Arc.LEFT: "flank", Arc.RIGHT: "flank", Arc.REAR: "rear"}


@dataclass(frozen=True)
class Pool:
    """The dice of a regiment's own stands, or of one character. None if the profile lacks Attacks.

    Shots have the `face` that their stands strike, and are `near` if they have V2's extra shot and some rule
    depends on that.
    """

    owner: Regiment | Character
    dice: int | None
    near: bool = False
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
        losses = stands_to_break(table, regiment), stands_to_destroy(table, regiment)
        return cls(regiment, None, held, *losses).struck_on(None if held else face)

    def struck_on(self, face: Arc | None) -> "Target":
        """X10."""
        return replace(
            self, face=Arc.FRONT if face and self.regiment.profile.rule(Effect.ALL_FRONT) else face
        )

    def occasion(self, kind: AttackKind, charged: bool = False, near: bool = False) -> Occasion:
        """An attack on it, as the attacker sees that."""
        return Occasion(kind, _FACES[self.face], self.regiment.profile.type, charged, near)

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
    """It is `boosted` if it has gained Inspired or aim (F2), and `hampered` in Water (P6) or by Arcing Fire
    (X8). It has `charged` in this round."""

    kind: AttackKind
    attacker: Regiment
    pools: tuple[Pool, ...]
    target: Target
    boosted: bool = False
    hampered: bool = False
    charged: bool = False

    @property
    def dice(self) -> int | None:
        counts = [pool.dice for pool in self.pools]
        return None if None in counts else sum(filter(None, counts))

    @property
    def most_wounds(self) -> int:
        """O2 limits what one attack does to a marker."""
        if not isinstance(self.target.regiment, MarkerStand):
            return self.target.wounds_left
        is_heavy = self.is_melee and self.attacker.profile.class_ is RegimentClass.HEAVY
        return min(1 + is_heavy, self.target.wounds_left)

    def struck_by(self, pool: Pool) -> Target:
        return self.target.struck_on(pool.face) if pool.face else self.target

    def occasion(self, pool: Pool | None, *, of_target: bool = False) -> Occasion:
        """For one pool's dice, or for the attack as a whole."""
        target = self.struck_by(pool) if pool else self.target
        occasion = target.occasion(self.kind, self.charged, bool(pool and pool.near))
        return replace(occasion, enemy=self.attacker.profile.type) if of_target else occasion

    def attacking(self, effect: Effect, pool: Pool | None = None) -> Applied | None:
        """A rule of whoever rolls the pool, or else of the regiment. F8's hits use none."""
        profile = (pool.owner if pool else self.attacker).profile
        if self.kind is AttackKind.AUTOMATIC or not profile.may_have(effect):
            return None
        return profile.rule(effect, self.occasion(pool))

    def defending(self, effect: Effect, pool: Pool | None = None) -> Applied | None:
        profile = self.target.regiment.profile
        return profile.rule(effect, self.occasion(pool, of_target=True)) if profile.may_have(effect) else None

    @property
    def spending(self) -> tuple[Spend, ...]:
        """F7: a fight uses up what either regiment may use once a round."""
        return (Spend((self.attacker.id, self.target.regiment.id)),) if self.is_melee else ()

    @property
    def is_melee(self) -> bool:
        return self.kind in (AttackKind.CLASH, AttackKind.IMPACT)

    @property
    def tests_morale(self) -> bool:
        """F4, F5."""
        has_resolve = self.target.regiment.profile.resolve != 0
        return self.is_melee and has_resolve and not self.defending(Effect.PASS_MORALE)

    @property
    def missing(self) -> tuple[Missing, ...]:
        lacks = []
        for pool in self.pools if self.kind is not AttackKind.AUTOMATIC else ():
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
