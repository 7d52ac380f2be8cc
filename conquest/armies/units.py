"""The profile of one unit of a list: from the user's files, then their typed answers, then its options."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from conquest.armies.answers import Answers
from conquest.armies.listed import Listed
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
    name: str


def unit_of(listed: Listed, faction: str, profiles: Profiles, answers: Answers) -> Unit:
    listed, entry, doubts = _matched(listed, faction, profiles)
    # A PDF has all the values of this very list, so nothing that was typed for another is wanted.
    typed = answers.values_of(listed.name) if listed.values is None or "type" not in listed.values else {}
    values = typed | dict(entry.values if entry else {})
    guessed = {"march"} - values.keys()
    if entry and entry.size_is_unclear and "size" not in values:
        guessed.add("size")
        doubts.append(Message("profile.size_unclear", name=listed.name))
    profile = replace(Profile(type=RegimentType.INFANTRY), **values, guessed=frozenset(guessed))
    profile = profile.with_rules(*typed.get("special_rules", ()))
    profile = profile.with_rules(*map(SpecialRule.read, listed.options))
    factions = [name_key(faction)] if faction else entry.factions if entry else []
    if any(map(_NEVER_SHATTERED.search, factions)) and (listed.stands or is_own_regiment(profile)):
        profile = profile.with_rules(SpecialRule("Never Shattered"))
    profile = replace(profile, special_rules=tuple(map(answers.as_taught, profile.special_rules)))
    nearest = None if entry else profiles.nearest(listed.name)
    all_doubts = *(entry.doubts if entry else ()), *doubts
    return Unit(profile, "type" in values, entry, nearest, all_doubts, listed.name)


def _matched(
    listed: Listed, faction: str, profiles: Profiles
) -> tuple[Listed, ProfileEntry | None, list[Message]]:
    """Its profile, and the unit as it is then understood: with only those options that are special rules."""
    if listed.values is not None:
        return (
            listed,
            ProfileEntry(listed.name, Path(), frozenset(), not listed.stands, listed.values, ()),
            [],
        )
    entry, options = profiles.find(listed.name, faction, character=not listed.stands), list(listed.options)
    options += ["Leader"] * any(map(_LEADER_MARK.search, options))
    if not listed.stands:
        # A character's order or title may follow its name in brackets.
        name, title = _AFTER_OPTION.sub("", listed.name), _AFTER_OPTION.search(listed.name)
        if entry is None and title and (entry := profiles.find(name, faction, character=True)):
            listed, options = replace(listed, name=name), [title[0].strip(" ()（）"), *options]
        return replace(listed, options=tuple(options)), entry, []
    # A regiment that is built from parts names them among its options, and may offer them in its name.
    named = {option: _AFTER_OPTION.sub("", option) for option in options}
    offered = {name_key(kind) for kind in re.split(r"[()（）]|/+", listed.name)[1:] if "/" in listed.name}
    parts = {option: found for option, name in named.items() if (found := profiles.find(name, faction))}
    kinds = {
        name_key(name): name for option, name in named.items() if option in parts or name_key(name) in offered
    }
    if entry is None and parts:
        entry, options = next(iter(parts.values())), [option for option in options if option not in parts]
    used = entry.name if entry else listed.name
    mixed = Message("profile.mixed", name=listed.name, kinds=tuple(kinds.values()), used=used)
    return replace(listed, options=tuple(options)), entry, [mixed] * (len(kinds) > 1)


def listed_name(label: str) -> str:
    """A regiment's name without the number that tells it from another of its unit."""
    return re.sub(r"(?<=\S) \d{1,3}$", "", label)
