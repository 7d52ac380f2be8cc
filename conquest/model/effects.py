"""What a special rule can do, and when. A ruling asks a profile for an `Effect`, on an `Occasion`."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag, StrEnum, auto

from conquest.i18n.message import Message, Value, joined


class AttackKind(StrEnum):
    VOLLEY = "volley"
    CLASH = "clash"
    IMPACT = "impact"
    # F8: hits that need no roll.
    AUTOMATIC = "automatic"

    @property
    def skill(self) -> str:
        """F1: the profile's value that it hits on."""
        return "volley" if self is AttackKind.VOLLEY else "clash"


class Part(Flag):
    """A part that a regiment plays in a ruling. A rule that bears on none of them cannot change it."""

    NONE = 0
    SEES = auto()
    SEEN = auto()
    MOVES = auto()
    CHARGES = auto()
    SHOOTS = auto()
    STRIKES = auto()
    IMPACTS = auto()
    SHOT = auto()
    STRUCK = auto()
    IMPACTED = auto()
    SUFFERS = auto()
    SEIZES = auto()


ANY_PART = ~Part.NONE
ATTACKING = Part.SHOOTS | Part.STRIKES | Part.IMPACTS
DEFENDING = Part.SHOT | Part.STRUCK | Part.IMPACTED
# The attacker's part, and the target's.
IN_KIND = {
    AttackKind.VOLLEY: (Part.SHOOTS, Part.SHOT),
    AttackKind.CLASH: (Part.STRIKES, Part.STRUCK),
    AttackKind.IMPACT: (Part.IMPACTS, Part.IMPACTED),
}


class Effect(StrEnum):
    """Its value is its word in a file, and `effect.<value>` is its text."""

    VOLLEY = auto()
    CLASH = auto()
    ATTACKS = auto()
    BARRAGE = auto()
    DEFENSE = auto()
    SHIELD = auto()
    EVASION = auto()
    RESOLVE = auto()
    MARCH = auto()
    SIZE = auto()
    IMPACT = auto()
    SUPPORT = auto()
    TRAMPLE = auto()
    PIERCE = auto()
    HARDENED = auto()
    TERRIFY = auto()
    PASS_SAVES = auto()
    FAIL_SAVES = auto()
    CANCEL_MORALE = auto()
    REROLL_MISSES = auto()
    REROLL_SIXES = auto()
    REROLL_SAVES = auto()
    REROLL_SAVE_SIXES = auto()
    REROLL_CHARGE = auto()
    AIMED = auto()
    INSPIRED = auto()
    DOUBLE_ONES = auto()
    EXTRA_HITS = auto()
    FLAWLESS = auto()
    DEADLY = auto()
    IGNORE_DEFENSE = auto()
    IGNORE_SHIELD = auto()
    DENY_INSPIRED = auto()
    DENY_REROLLS = auto()
    FEARLESS = auto()
    STEADY = auto()
    HALVE_MORALE = auto()
    PASS_MORALE = auto()
    NEVER_BROKEN = auto()
    NEVER_SHATTERED = auto()
    HALVE_SHOTS = auto()
    ALWAYS_NEAR = auto()
    IGNORE_COVER = auto()
    IGNORE_HINDERING = auto()
    KEEP_INSPIRED = auto()
    IGNORE_WATER = auto()
    IGNORE_DANGEROUS = auto()
    IGNORE_PERILOUS = auto()
    # The rest are traits of the shipped rules, each with its own code.
    COMMAND_BONUS = auto()
    FIRST_MARCH = auto()
    SECOND_MARCH = auto()
    FORCED_MARCH = auto()
    CHARGE_REACH = auto()
    FLIGHT = auto()
    NO_GARRISON = auto()
    NO_LINE = auto()
    HOLDS_LINE = auto()
    NO_IMPACT = auto()
    ARCING = auto()
    FIRES_TO_FLANKS = auto()
    ALL_ROUND = auto()
    ALL_FRONT = auto()
    RIDES = auto()
    RALLIES = auto()


def _effects(words: str) -> tuple[Effect, ...]:
    return tuple(map(Effect, words.split()))


# What a player can teach, under the headings of the form.
TEACHABLE = {
    "add": _effects("volley clash attacks barrage defense evasion resolve march impact support pierce"),
    "again": _effects("reroll_misses reroll_sixes reroll_saves reroll_save_sixes reroll_charge"),
    "ground": _effects(
        "ignore_hindering keep_inspired ignore_water ignore_dangerous ignore_perilous ignore_cover"
    ),
    "attack": _effects(
        "aimed inspired always_near double_ones extra_hits flawless deadly ignore_defense ignore_shield"
        " terrify trample"
    ),
    "defend": _effects("shield hardened pass_saves fail_saves halve_shots deny_inspired deny_rerolls size"),
    "morale": _effects("fearless steady cancel_morale halve_morale pass_morale never_broken never_shattered"),
}
# These add to a value of the profile, so several rules add up, and one may take away.
VALUES = frozenset(_effects("volley clash attacks barrage defense shield evasion resolve march"))
COUNTED = VALUES.union(
    _effects("size impact support trample pierce hardened terrify pass_saves fail_saves cancel_morale")
)
# These are asked about as an attack's dice are rolled, so only they can have conditions.
_IN_ATTACKS = {
    ATTACKING: "reroll_misses reroll_sixes double_ones extra_hits flawless deadly pierce ignore_defense"
    " ignore_shield",
    Part.SHOOTS: "volley",
    Part.STRIKES: "attacks",
    Part.STRIKES | Part.IMPACTS: "clash terrify",
    DEFENDING: "defense shield evasion hardened pass_saves fail_saves reroll_saves reroll_save_sixes"
    " deny_rerolls",
    Part.STRUCK: "deny_inspired",
    Part.STRUCK | Part.IMPACTED: "resolve fearless cancel_morale halve_morale pass_morale",
}
_ELSEWHERE = {
    Part.SHOOTS: "barrage aimed always_near ignore_cover arcing fires_to_flanks",
    Part.STRIKES: "inspired support trample",
    Part.IMPACTS: "impact no_impact",
    Part.SHOOTS | Part.STRIKES: "command_bonus",
    Part.SHOT: "halve_shots",
    Part.STRIKES | Part.STRUCK | Part.IMPACTED: "steady",
    Part.SUFFERS: "never_broken never_shattered",
    Part.MOVES: "first_march second_march forced_march no_garrison no_line holds_line",
    Part.CHARGES: "reroll_charge charge_reach ignore_hindering keep_inspired",
    Part.MOVES | Part.CHARGES: "march flight ignore_dangerous ignore_perilous",
    Part.MOVES | Part.STRIKES | Part.IMPACTS: "ignore_water",
    Part.SEES: "all_round",
    Part.SEES | Part.SEEN: "size",
    Part.SEES | Part.STRIKES | DEFENDING: "all_front",
    Part.NONE: "rides rallies",
}
CONDITIONAL = frozenset(effect for words in _IN_ATTACKS.values() for effect in _effects(words))
_PARTS = {
    effect: parts
    for parts, words in (*_IN_ATTACKS.items(), *_ELSEWHERE.items())
    for effect in _effects(words)
}
FACES = ("front", "flank", "rear")


@dataclass(frozen=True)
class Occasion:
    """An attack, as one side sees it: `enemy` is the other's type. A garrison has no `face`."""

    kind: AttackKind | None = None
    face: str = ""
    enemy: str = ""
    charged: bool = False
    near: bool = False


@dataclass(frozen=True)
class Clause:
    """One thing that a rule does. With no `amount` it is the rule's X. An empty condition always holds."""

    effect: Effect
    amount: int | None = 1
    kinds: tuple[AttackKind, ...] = ()
    faces: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    charged: bool = False
    near: bool = False

    def holds(self, occasion: Occasion) -> bool:
        return (
            (not self.kinds or occasion.kind in self.kinds)
            and (not self.faces or occasion.face in self.faces)
            and (not self.against or occasion.enemy in self.against)
            and (occasion.charged or not self.charged)
            and (occasion.near or not self.near)
        )

    @property
    def possible_kinds(self) -> tuple[AttackKind, ...]:
        """The attacks in which its effect can count, whatever its conditions."""
        return tuple(
            kind for kind, (ours, theirs) in IN_KIND.items() if (ours | theirs) & _PARTS[self.effect]
        )

    @property
    def parts(self) -> Part:
        parts = _PARTS[self.effect]
        for kind, (ours, theirs) in IN_KIND.items():
            if self.kinds and kind not in self.kinds:
                parts &= ~(ours | theirs)
        return parts

    def words(self, x: int | None = None) -> Message:
        what = effect_words(self.effect, x if self.amount is None else self.amount)
        conditions = tuple(self._conditions())
        return (
            Message("clause.when", what=what, when=joined("clause.and", conditions)) if conditions else what
        )

    def _conditions(self) -> Iterator[Message]:
        if self.kinds:
            yield Message("clause.kinds", kinds=_either("attack", self.kinds))
        if self.faces:
            yield Message("clause.faces", faces=_either("face", self.faces))
        if self.against:
            yield Message("clause.against", types=_either("type", self.against))
        yield from (Message(f"clause.{name}") for name in ("charged", "near") if getattr(self, name))


def effect_words(effect: Effect, amount: int | None) -> Message:
    """With no amount it says X."""
    signed = "+X" if amount is None else f"{amount:+}".replace("-", "−")
    return Message(f"effect.{effect}", x="X" if amount is None else amount, signed=signed)


def _either(prefix: str, words: tuple[str, ...]) -> Value:
    return joined("clause.or", tuple(Message(f"{prefix}.{word}") for word in words))
