"""From an army list to regiments and characters in a table's tray."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from conquest.armies.answers import Answers
from conquest.armies.glossary import text_of
from conquest.armies.listed import ArmyList, Listed
from conquest.armies.profiles import ProfileEntry, Profiles, faction_key, name_key
from conquest.armies.units import Unit, listed_name, unit_of
from conquest.files.yaml.spellings import slug
from conquest.model import (
    BadInput,
    Battlefield,
    Character,
    Message,
    Name,
    Profile,
    Recruit,
    Regiment,
    Side,
    Unjoined,
    edits,
    limits,
)
from conquest.model.regiment import default_files
from conquest.model.warbands import army_of, is_own_regiment, joined, usual_regiment

_FACTIONS = (
    *("Hundred Kingdoms", "Spires", "Dweghom", "Nords", "W'adrhŭn", "Wadrhun", "Old Dominion", "City States"),
    *("Sorcerer Kings", "Yoroni", "Weaver Courts"),
)


@dataclass(frozen=True)
class Enlisted:
    """A regiment as it came into the tray. With no `profile`, `nearest` may name one spelt alike."""

    recruit: Recruit
    profile: ProfileEntry | None
    nearest: str | None
    listed_as: str


@dataclass(frozen=True)
class ArmyImport:
    """`characters` has the id of the regiment that each joined, or None. `problems` are the profiles'."""

    table: Battlefield
    army: ArmyList
    side: Side
    arrivals: tuple[Enlisted, ...]
    problems: tuple[Message, ...]
    characters: tuple[tuple[Character, str | None], ...] = field(default=(), kw_only=True)

    @property
    def edit(self) -> edits.Several:
        recruits = tuple(arrival.recruit for arrival in self.arrivals)
        return edits.Several(
            (
                edits.Enlist(recruits),
                edits.SetUnjoined(self.table.unjoined),
                edits.AddTexts(self.table.glossary),
            )
        )


def import_army(
    table: Battlefield,
    army: ArmyList,
    side: Side,
    profiles: Profiles | None = None,
    answers: Answers | None = None,
) -> ArmyImport:
    """The table with the army in its tray. Each character joins the first of its warband that it can."""
    if len(table.regiments) + len(table.tray) + len(army.regiments) > limits.REGIMENTS:
        raise BadInput(Message("limit.regiments", limit=f"{limits.REGIMENTS:,}"))
    profiles, answers = profiles or Profiles(), (answers or Answers()).with_rules_of(table)
    army = _with_faction(army, profiles)
    units = [(listed, unit_of(listed, army.faction, profiles, answers)) for listed in army.entries]
    texts = rule_texts((unit for _, unit in units), (*army.texts, *profiles.texts))
    table = replace(table, glossary=tuple(dict((*table.glossary, *texts)).items()))
    regiments: dict[str, tuple[Listed, Unit]] = {}
    leaders = []
    for listed, unit in units:
        if listed.stands or is_own_regiment(unit.profile):
            table = with_recruit(table, listed.name, side, listed.stands or 1, unit.profile, unit.type_known)
            regiments[table.tray[-1].regiment.id] = listed, unit
        else:
            leaders.append((listed, unit))
    characters = []
    for listed, unit in leaders:
        warband = tuple(id_ for id_, (other, _) in regiments.items() if other.warband == listed.warband)
        character = Character(name=Name.plain(unit.name), profile=unit.profile)
        waiting = Unjoined(character=character, side=side, type_known=unit.type_known, warband=warband)
        host = usual_regiment(table, waiting)
        table = (
            joined(table, character, host) if host else replace(table, unjoined=(*table.unjoined, waiting))
        )
        characters.append((character, host))
    arrivals = (
        Enlisted(table.waiting[id_], unit.entry, unit.nearest, listed.name)
        for id_, (listed, unit) in regiments.items()
    )
    doubts = dict.fromkeys(doubt for _, unit in units for doubt in unit.doubts)
    return ArmyImport(
        table, army, side, tuple(arrivals), (*profiles.problems, *doubts), characters=tuple(characters)
    )


def _with_faction(army: ArmyList, profiles: Profiles) -> ArmyList:
    """A list that is named after its faction may not name that again."""
    is_faction = faction_key(army.name) in map(faction_key, _FACTIONS) or profiles.has_faction(army.name)
    return replace(army, faction=army.name) if army.name and is_faction and not army.faction else army


def rule_texts(units: Iterable[Unit], general: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Of the rules that these units have: from a unit's own profile, or else from a glossary."""
    own = {
        rule: unit.entry.texts if unit.entry else () for unit in units for rule in unit.profile.special_rules
    }
    found = ((str(rule), text_of(rule, texts) or text_of(rule, general)) for rule, texts in own.items())
    return tuple((name, text) for name, text in found if text)


def is_imported(table: Battlefield, army: ArmyList, side: Side) -> bool:
    """Whether the side has some of these units already, so that the user may mean to replace its army."""
    names = {name_key(listed.name) for listed in army.regiments}
    return any(name_key(listed_name(regiment.label.en)) in names for regiment in army_of(table, side))


def with_recruit(
    table: Battlefield, name: str, side: Side, stands: int, profile: Profile, type_known: bool = True
) -> Battlefield:
    """One more regiment at the end of the tray, numbered if another has its name."""
    taken = {other.label.en for either in Side for other in army_of(table, either)}
    label = next(label for n in count(1) if (label := name if n == 1 else f"{name} {n}") not in taken)
    regiment = Regiment(
        id=table.free_id(slug(name) or "regiment"),
        side=side,
        profile=profile,
        stands=stands,
        files=default_files(stands),
        facing=side.facing,
        name=Name.plain(label),
    )
    return replace(table, tray=(*table.tray, Recruit(regiment, type_known)))
