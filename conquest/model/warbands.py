"""R5: an army's regiments, and which of them a character joins."""

from dataclasses import replace

from conquest.i18n.message import Message
from conquest.i18n.problems import BadInput
from conquest.model import limits
from conquest.model.battlefield import Battlefield
from conquest.model.effects import Effect
from conquest.model.profile import Profile, RegimentType
from conquest.model.regiment import Character, Regiment, Side, Unjoined


def army_of(table: Battlefield, side: Side) -> list[Regiment]:
    """A side's regiments, on the table and in the tray."""
    return [
        regiment
        for regiment in (*table.regiments, *(recruit.regiment for recruit in table.tray))
        if regiment.side is side
    ]


def is_own_regiment(profile: Profile) -> bool:
    """A Monster character is, unless it is a Rider."""
    return profile.type is RegimentType.MONSTER and not profile.rule(Effect.RIDES)


def may_join(table: Battlefield, waiting: Unjoined) -> list[Regiment]:
    """The regiments that a character may join, its own warband first: of its type, or Monsters for a
    Rider."""
    profile = waiting.character.profile
    kind = RegimentType.MONSTER if profile.rule(Effect.RIDES) else profile.type
    able = [
        regiment
        for regiment in army_of(table, waiting.side)
        if len(regiment.characters) < limits.CHARACTERS
        and (regiment.profile.type is kind or not (waiting.type_known and _is_typed(table, regiment)))
    ]
    return sorted(able, key=lambda regiment: regiment.id not in waiting.warband)


def usual_regiment(table: Battlefield, waiting: Unjoined) -> str | None:
    """The first of its warband that it is known to fit."""
    able = (
        regiment
        for regiment in may_join(table, waiting)
        if regiment.id in waiting.warband and _is_typed(table, regiment)
    )
    return next((regiment.id for regiment in able if waiting.type_known), None)


def awaited(table: Battlefield, regiment: Regiment) -> list[Character]:
    """The waiting characters that may yet join this regiment."""
    army = {other.id for other in army_of(table, regiment.side)}
    return [
        waiting.character
        for waiting in table.unjoined
        if (regiment.id in waiting.warband or army.isdisjoint(waiting.warband))
        and any(host.id == regiment.id for host in may_join(table, waiting))
    ]


def joined(table: Battlefield, character: Character, regiment_id: str) -> Battlefield:
    regiment = table.any_regiment(regiment_id)
    if len(regiment.characters) >= limits.CHARACTERS:
        raise BadInput(Message("limit.characters", limit=limits.CHARACTERS))
    rides = regiment.profile.type is RegimentType.MONSTER
    # A character moves at its regiment's pace, so its own March is never asked for.
    kind = character.profile.type if rides else regiment.profile.type
    profile = replace(character.profile, type=kind, guessed=frozenset())
    character = replace(character, profile=profile, rider=rides)
    return table.with_regiment(regiment.with_characters((*regiment.characters, character)))


def _is_typed(table: Battlefield, regiment: Regiment) -> bool:
    return regiment.id not in table.waiting or table.waiting[regiment.id].type_known
