"""The profile of one unit of a list: from the user's files, then their typed answers, then its options."""

import re
from dataclasses import dataclass, replace

from conquest.armies.answers import Answers
from conquest.armies.lists import Listed
from conquest.armies.profiles import ProfileEntry, Profiles, name_key
from conquest.model import Message, Profile, RegimentType
from conquest.model.special_rules import SpecialRule
from conquest.model.warbands import is_own_regiment

_LEADER_MARK = re.compile(r"[(（]\s*+[LlＬ]\s*+[)）]\s*$")
# R9.
_NEVER_SHATTERED = re.compile("dweghom|ド[ゥウ]?[エェ]グ(ホ|オ)ー?ム")
# A count or a mark after an option, as in "Bolt (2)".
_AFTER_OPTION = re.compile(r"\s*+[(（][^)）]*+[)）]\s*$")


@dataclass(frozen=True)
class Unit:
    """With no `entry`, `nearest` may name one that is spelt alike. A type is never guessed."""

    profile: Profile
    type_known: bool
    entry: ProfileEntry | None
    nearest: str | None
    doubts: tuple[Message, ...]


def unit_of(listed: Listed, faction: str, profiles: Profiles, answers: Answers) -> Unit:
    entry, options = profiles.find(listed.name, faction, character=not listed.stands), list(listed.options)
    doubts: list[Message] = []
    if entry is None and listed.stands:
        # A regiment that is built from parts names them among its options.
        parts = {
            option: found
            for option in options
            if (found := profiles.find(_AFTER_OPTION.sub("", option), faction))
        }
        entry, options = (
            next(iter(parts.values()), None),
            [option for option in options if option not in parts],
        )
        if entry and len({part.name for part in parts.values()}) > 1:
            doubts.append(Message("profile.mixed", name=listed.name, used=entry.name))
    typed = answers.values_of(listed.name)
    values = typed | dict(entry.values if entry else {})
    guessed = {"march"} - values.keys()
    if entry and entry.size_is_unclear and "size" not in values:
        guessed.add("size")
        doubts.append(Message("profile.size_unclear", name=listed.name))
    profile = replace(Profile(type=RegimentType.INFANTRY), **values, guessed=frozenset(guessed))
    profile = profile.with_rules(*typed.get("special_rules", ())).with_rules(*map(SpecialRule.read, options))
    if any(map(_LEADER_MARK.search, listed.options)):
        profile = profile.with_rules(SpecialRule("Leader"))
    factions = [name_key(faction)] if faction else entry.factions if entry else []
    if any(map(_NEVER_SHATTERED.search, factions)) and (listed.stands or is_own_regiment(profile)):
        profile = profile.with_rules(SpecialRule("Never Shattered"))
    nearest = None if entry else profiles.nearest(listed.name)
    return Unit(profile, "type" in values, entry, nearest, (*(entry.doubts if entry else ()), *doubts))


def listed_name(label: str) -> str:
    """A regiment's name without the number that tells it from another of its unit."""
    return re.sub(r"(?<=\S) \d{1,3}$", "", label)
