"""A regiment's card: its values, what it has gained, and its casualties."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from conquest.files.yaml import scalars
from conquest.i18n.figures import number
from conquest.model import Battlefield, Message, Profile, Regiment, Value, edits, limits
from conquest.model.effects import Effect
from conquest.model.profile import FIGURES, LENGTHS
from conquest.play import deeds
from conquest.play.deeds import Deed, deed
from conquest.rulings.casualties.report import strength
from conquest.rulings.casualties.rules import lose_stands, wound
from conquest.rulings.volley.shooters import can_shoot
from conquest.terms import term

# As the army builder prints them: M V C A W R D E.
_LINE = ("march", "volley", "clash", "attacks", "wounds", "resolve", "defense", "evasion")
_OTHERS = tuple(name for name in FIGURES if name not in _LINE)
_NEVER_EMPTY = ("march", "stands", "files")
GAIN_LABELS = {
    "aim": "volley.aim",
    "inspired": "fight.inspired",
    "charged": "fight.charged",
    "second": "move.second",
}


@dataclass(frozen=True)
class Stat:
    """One value, to read and to type over."""

    field: str
    value: float | None
    is_guess: bool = False

    @property
    def name(self) -> Message:
        return Message(f"term.{self.field}")

    @property
    def heading(self) -> Value:
        return (
            self.field[0].upper()
            if self.field in _LINE
            else Message("card.files")
            if self.field == "files"
            else self.name
        )

    @property
    def text(self) -> str:
        return "" if self.value is None else number(self.value, 3)

    def read(self, text: str) -> dict[str, Any]:
        """The field with the value that was typed. Raises `BadInput`."""
        if not text.strip() and self.field not in _NEVER_EMPTY:
            return {self.field: None}
        if self.field in LENGTHS:
            return {self.field: scalars.typed_number(text, self.name, limits.REACH, scalars.length)}
        bounds = (1, limits.STANDS) if self.field in _NEVER_EMPTY else limits.STATISTIC
        return {self.field: int(scalars.typed_number(text, self.name, bounds, scalars.whole))}


@dataclass(frozen=True)
class Press:
    """A button, which is off if it has no `deed`. One with `is_on` is a switch."""

    id: str
    label: Value
    deed: Callable[[], Deed] | None
    is_on: bool | None = None
    is_primary: bool = False
    tip: Value = ""


def stat_line(profile: Profile) -> tuple[Stat, ...]:
    return _stats(profile, _LINE)


def character_stats(profile: Profile) -> tuple[tuple[Stat, ...], ...]:
    """In two lines. It goes at its regiment's pace, and has its Size."""
    return tuple(
        _stats(profile, (name for name in line if name not in ("march", "size"))) for line in (_LINE, _OTHERS)
    )


def regiment_stats(table: Battlefield, regiment: Regiment) -> tuple[Stat, ...]:
    """All but the stat line."""
    sized = replace(regiment.profile, size=table.own_size(regiment))
    return *_stats(sized, _OTHERS), Stat("stands", regiment.stands), Stat("files", regiment.files)


def summary(table: Battlefield, regiment: Regiment) -> Message:
    profile = regiment.profile
    words = Message(
        "card.summary", class_=term(profile.class_), type=term(profile.type), strength=strength(regiment)
    )
    if regiment.garrison:
        words = Message("card.and", first=words, rest=table.piece(regiment.garrison).label)
    return Message("card.and", first=words, rest=Message("term.broken")) if regiment.broken else words


def gain_presses(
    table: Battlefield, regiment: Regiment, gains: Iterable[str] = GAIN_LABELS
) -> tuple[Press, ...]:
    """A switch for each of the gains that can matter to the regiment."""
    matters = {
        "aim": can_shoot(regiment) and not regiment.profile.rule(Effect.AIMED),
        "inspired": bool(regiment.characters) or not regiment.profile.rule(Effect.INSPIRED),
        "charged": any(member.profile.has_condition("charged") for member in regiment.members),
        "second": regiment.profile.rule(Effect.SECOND_MARCH),
    }
    return tuple(
        gain_press(table, regiment, gain) for gain in gains if matters[gain] and regiment.id in table.things
    )


def gain_press(table: Battlefield, regiment: Regiment, gain: str) -> Press:
    has, label = gain in table.gains_of(regiment.id), Message(GAIN_LABELS[gain])
    return Press(
        label.key, label, partial(deed, edits.SetGain(regiment.id, gain, not has), "changed", regiment), has
    )


def casualty_presses(table: Battlefield, regiment: Regiment) -> tuple[Press, ...]:
    if not isinstance(table.things.get(id_ := regiment.id), Regiment):
        return ()
    one = (lambda: deeds.suffering(wound(table, id_, 1))) if regiment.profile.wounds else None
    if regiment.broken:
        key, morale = "wound.rally", deed(edits.Rally(id_), "rallied", regiment)
    else:
        key, morale = "term.broken", deed(edits.Place((replace(regiment, broken=True),)), "broke", regiment)
    return (
        Press(
            "wound.one",
            Message("wound.one"),
            one,
            tip=Message("wound.one.tip" if one else "card.needs_wounds"),
        ),
        Press("wound.stand", Message("wound.stand"), lambda: deeds.suffering(lose_stands(table, id_))),
        Press(key, Message(key), lambda: morale),
    )


def _stats(profile: Profile, fields: Iterable[str]) -> tuple[Stat, ...]:
    return tuple(Stat(name, getattr(profile, name), name in profile.guessed) for name in fields)
