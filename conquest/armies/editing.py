"""Edits to an army: its profiles and characters, and setting it out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from conquest.armies.answers import Answers
from conquest.armies.importing import rule_texts, with_recruit
from conquest.armies.listed import Listed
from conquest.armies.profiles import Profiles, name_key
from conquest.armies.units import Unit, listed_name, unit_of
from conquest.model import Battlefield, Pose, Profile, Recruit, Regiment, Side, Unjoined, edits
from conquest.model.edits import Edit
from conquest.model.special_rules import SpecialRule
from conquest.model.warbands import army_of, is_own_regiment, joined, usual_regiment
from conquest.rulings.base.room import Room
from conquest.rulings.move.entering import own_edge

_APART = 0.5
_STEP = 0.5


def along_the_edge(table: Battlefield, side: Side) -> tuple[Regiment, ...]:
    """From that player's left, in the tray's order, with further rows as needed. Those of unknown type, and
    any that find no legal place in the side's own half, are left out."""
    waiting = [
        recruit.regiment for recruit in table.tray if recruit.regiment.side is side and recruit.type_known
    ]
    (width, depth), room = table.size, Room(table)
    placed: list[Regiment] = []
    along = row = next_row = _STEP
    for regiment in waiting:
        block = table.formation(regiment, Pose((0, 0), 0, regiment.files))
        start = along, row, next_row
        while row + block.depth <= depth / 2:
            if along + block.width > width:
                along, row = _STEP, max(next_row, row + _STEP)
                continue
            x, y = along + block.width / 2, row + block.depth
            at = (x, y) if side is Side.RED else (width - x, depth - y)
            there = regiment.placed(
                Pose((round(at[0], 2), round(at[1], 2)), own_edge(side).value, regiment.files)
            )
            if not room.breaches(there, table.outline(there)):
                placed.append(there)
                along, next_row = along + block.width + _APART, max(next_row, y + _APART)
                break
            along += _STEP
        else:
            along, row, next_row = start
    return tuple(placed)


def disbanding(table: Battlefield, side: Side) -> Edit:
    """Takes away the side's whole army."""
    ids = tuple(regiment.id for regiment in army_of(table, side))
    unlocking = edits.Lock(tuple(id_ for id_ in ids if id_ in table.things), locked=False)
    others = edits.SetUnjoined(tuple(waiting for waiting in table.unjoined if waiting.side is not side))
    return edits.Several((unlocking, edits.Delete(ids), others))


def profiling(table: Battlefield, factions: Mapping[Side, str], profiles: Profiles, answers: Answers) -> Edit:
    """Gives the present profiles to whatever is in the tray, or came onto the table without one."""
    units: list[Unit] = []

    def found(name: str, stands: int, side: Side, old: Profile) -> Profile | None:
        options = tuple(map(str, old.special_rules))
        for spelling in dict.fromkeys((name, listed_name(name))):
            unit = unit_of(
                Listed(spelling, stands, options=options), factions.get(side, ""), profiles, answers
            )
            if unit.entry and unit.type_known:
                units.append(unit)
                return unit.profile.with_rules(*(rule for rule in old.special_rules if rule.own))
        return None

    after = table
    for regiment in (other for side in Side for other in army_of(table, side)):
        if regiment.id in table.waiting or regiment.profile.guessed:
            profile = found(regiment.label.en, regiment.stands, regiment.side, regiment.profile)
            changed = regiment.with_profile(profile or regiment.profile)
            characters = tuple(
                replace(
                    character,
                    profile=found(character.name.en, 0, regiment.side, character.profile)
                    or character.profile,
                )
                for character in changed.characters
            )
            changed = replace(changed, characters=characters)
            after = _put(after, changed, typed=profile is not None)
    unjoined = []
    for waiting in table.unjoined:
        profile = found(waiting.character.name.en, 0, waiting.side, waiting.character.profile)
        unjoined.append(_typed(waiting, profile) if profile else waiting)
    edit = _as_edit(table, _settled(replace(after, unjoined=tuple(unjoined))))
    return edits.Several((edit, edits.AddTexts(rule_texts(units, profiles.texts))))


def changing_each(table: Battlefield, change: Callable[[Profile], Profile]) -> Edit:
    return _as_edit(table, table.with_each_profile(change))


def giving_the_army(table: Battlefield, side: Side, rule: SpecialRule) -> Edit:
    """Each of its regiments. A character's stand goes where its regiment does."""
    after = table
    for regiment in army_of(table, side):
        after = after.with_regiment(regiment.with_profile(regiment.profile.with_rules(rule)))
    return _as_edit(table, after)


def typing(table: Battlefield, regiment: Regiment, **values: Any) -> Edit:
    """Gives these values to the regiment, and to the others of its unit on its side."""
    unit = name_key(listed_name(regiment.label.en))
    after = table
    for other in army_of(table, regiment.side):
        if name_key(listed_name(other.label.en)) == unit:
            changed = other.with_values(**values)
            # An option that was bought for one regiment stays with that regiment.
            if "special_rules" in values and other.id != regiment.id:
                shared = (rule for rule in values["special_rules"] if not rule.entry.option)
                own = (rule for rule in other.profile.special_rules if rule.entry.option)
                changed = other.with_values(special_rules=(*shared, *own))
            after = _put(after, changed, typed="type" in values)
    return _as_edit(table, _settled(after) if "type" in values else after)


def typing_character(table: Battlefield, waiting: Unjoined, profile: Profile) -> Edit:
    """The edit that gives a waiting character its type. It then joins its usual regiment, or becomes one."""
    unjoined = tuple(_typed(other, profile) if other is waiting else other for other in table.unjoined)
    return _as_edit(table, _settled(replace(table, unjoined=unjoined)))


def joining(table: Battlefield, waiting: Unjoined, regiment_id: str) -> Edit:
    others = tuple(other for other in table.unjoined if other is not waiting)
    return _as_edit(table, joined(replace(table, unjoined=others), waiting.character, regiment_id))


def leaving(table: Battlefield, regiment: Regiment, index: int, to: str | None = None) -> Edit:
    """The edit that moves a regiment's character to another regiment, or back to the tray."""
    character = regiment.characters[index]
    after = table.with_regiment(
        regiment.with_characters(regiment.characters[:index] + regiment.characters[index + 1 :])
    )
    waiting = Unjoined(character=character, side=regiment.side)
    return _as_edit(
        table, joined(after, character, to) if to else replace(after, unjoined=(*table.unjoined, waiting))
    )


def changing(table: Battlefield, regiment: Regiment) -> Edit:
    """Puts the regiment in place of the one with its id, on the table or in the tray."""
    return _as_edit(table, table.with_regiment(regiment))


def _typed(waiting: Unjoined, profile: Profile) -> Unjoined:
    return replace(waiting, character=replace(waiting.character, profile=profile), type_known=True)


def _put(table: Battlefield, regiment: Regiment, typed: bool) -> Battlefield:
    table = table.with_regiment(regiment)
    if not (typed and regiment.id in table.waiting):
        return table
    return replace(table, tray=tuple((table.waiting | {regiment.id: Recruit(regiment)}).values()))


def _settled(table: Battlefield) -> Battlefield:
    """Moves each waiting character whose regiment is now plain into that regiment."""
    left = []
    for waiting in table.unjoined:
        character = waiting.character
        if waiting.type_known and is_own_regiment(character.profile):
            table = with_recruit(table, character.name.en, waiting.side, 1, character.profile)
        elif host := usual_regiment(table, waiting):
            table = joined(table, character, host)
        else:
            left.append(waiting)
    return replace(table, unjoined=tuple(left))


def _as_edit(before: Battlefield, after: Battlefield) -> Edit:
    standing = tuple(regiment for regiment in after.regiments if regiment != before.things[regiment.id])
    waiting = tuple(recruit for recruit in after.tray if recruit != before.waiting.get(recruit.regiment.id))
    return edits.Several((edits.Place(standing), edits.Enlist(waiting), edits.SetUnjoined(after.unjoined)))
