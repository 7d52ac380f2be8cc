"""What a player does to a regiment, as an edit and in words."""

from dataclasses import dataclass, replace
from typing import Any

from conquest.armies import editing as armies
from conquest.armies.answers import Answers
from conquest.armies.units import listed_name
from conquest.files.yaml import scalars
from conquest.model import Battlefield, Message, Regiment, RegimentType, Thing, edits, limits
from conquest.model.edits import Edit
from conquest.model.regiment import default_files, nearest_files
from conquest.model.special_rules import SpecialRule
from conquest.rulings.attacks.attack import Attack
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.losses import without_stands
from conquest.rulings.casualties.report import wound_report
from conquest.rulings.casualties.rules import WoundRuling
from conquest.rulings.charge.failing import failed_charge
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.march_out.rules import PlacementRuling
from conquest.rulings.move.rules import MoveRuling
from conquest.setup.new_things import renamed


@dataclass(frozen=True)
class Deed:
    """`words` say what was done, after the name of who did it. `remarks` are for that player.

    It conflicts with another player's deed only over the ids that it `touches`, of which the first is its
    subject. `typed` are a unit's name and the values that it was given, to remember for the next army list,
    and so is a rule that was `taught`. One that `decides` answers what a game was waiting for.
    """

    edit: Edit
    words: Message
    touches: tuple[str, ...] = ()
    remarks: tuple[Message, ...] = ()
    typed: tuple[str, dict[str, Any]] | None = None
    taught: SpecialRule | None = None
    decides: bool = False


def deed(edit: Edit, key: str, thing: Thing, *remarks: Message) -> Deed:
    return Deed(edit, Message(f"deed.{key}", name=thing.label), (thing.id,), remarks)


def making(ruling: MoveRuling | ChargeRuling | PlacementRuling) -> Deed | None:
    """The ruling carried out, with what the regiment gains by it. None if it is not legal."""
    regiment = ruling.regiment
    edit: Edit | None = ruling.edit
    if edit is None:
        return None
    if isinstance(ruling, PlacementRuling):
        return deed(edit, "marched_out", regiment)
    if isinstance(ruling, ChargeRuling):
        edit = edits.Several((edit, *ruling.gains))
        words = Message("deed.charged", name=regiment.label, target=ruling.target.label)
        return Deed(edit, words, (regiment.id, ruling.target.id))
    if ruling.is_reform:
        return deed(edit, "reformed", regiment)
    was_second = "second" in ruling.before.gains_of(regiment.id)
    edit = edits.Several((edit, edits.SetGain(regiment.id, "second", not was_second)))
    return deed(
        edit, "occupied" if ruling.occupies else "brought_on" if ruling.arrives else "marched", regiment
    )


def failing(table: Battlefield, regiment_id: str, roll: int) -> Deed:
    ruling = failed_charge(table, regiment_id, roll)
    why = (reason.message for reason in ruling.reasons)
    return deed(ruling.edit or edits.Several(()), "failed", ruling.regiment, *why)


def typed_count(text: str, label: Message) -> int:
    """Of wounds or dice."""
    return int(scalars.typed_number(text, label, (0, limits.STANDS * 20), scalars.whole))


def suffering(ruling: WoundRuling, attack: Attack | None = None) -> Deed:
    """The `attack` that did it, if one did, may use up a rule."""
    edit = edits.Several((ruling.edit, *attack.spending)) if attack else ruling.edit
    report = wound_report(ruling)
    lost = [Message("report.row", label=report.subject, value=report.verdict)] if ruling.removed else []
    return deed(edit, "wounded", ruling.regiment, *lost)


def changing(table: Battlefield, changed: Regiment) -> Deed:
    """A name such as "Red Infantry 2" follows its side and type."""
    was = table.any_regiment(changed.id)
    if (changed.side, changed.profile.type) != (was.side, was.profile.type):
        changed = renamed(table, was, changed)
    return deed(armies.changing(table, changed), "changed", was)


def retyping(table: Battlefield, regiment: Regiment, kind: RegimentType) -> Deed:
    changed = regiment.with_values(type=kind)
    has_stock_name = renamed(table, regiment, changed) != changed
    return changing(table, changed) if has_stock_name else typing(table, regiment, type=kind)


def typing(table: Battlefield, regiment: Regiment, **values: Any) -> Deed:
    """Values of its profile, or its `stands` or `files`. A unit from a list is typed once for all its
    regiments."""
    if "stands" in values:
        return changing(table, with_stands(table, regiment, values["stands"]))
    if "files" in values:
        return changing(table, replace(regiment, files=nearest_files(regiment.all_stands, values["files"])))
    unit = listed_name(regiment.label.en)
    if not (regiment.profile.guessed or regiment.id in table.waiting or Answers.load().values_of(unit)):
        return changing(table, regiment.with_values(**values))
    return replace(deed(armies.typing(table, regiment, **values), "changed", regiment), typed=(unit, values))


def typing_character(table: Battlefield, regiment: Regiment, index: int, **values: Any) -> Deed:
    was = regiment.characters[index]
    changed = regiment.with_character(index, replace(was, profile=was.profile.with_values(**values)))
    return replace(changing(table, changed), typed=(was.name.en, values))


def with_stands(table: Battlefield, regiment: Regiment, stands: int) -> Regiment:
    """In a fight the survivors stay (R7). Otherwise one that has the usual files goes on having them."""
    if stands < regiment.stands and regiment.at and (regiment.places or touching_enemies(table, regiment)):
        return without_stands(table, regiment, regiment.stands - stands)
    count = regiment.all_stands + stands - regiment.stands
    usual = regiment.files == default_files(regiment.all_stands)
    return replace(
        regiment, stands=stands, files=default_files(count) if usual else nearest_files(count, regiment.files)
    )
