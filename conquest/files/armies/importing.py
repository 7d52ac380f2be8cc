"""From an army list to regiments in a table's tray."""

from dataclasses import dataclass, replace

from conquest.files.armies.answers import Answers
from conquest.files.armies.lists import ArmyList
from conquest.files.armies.profiles import ProfileEntry, Profiles, name_key
from conquest.files.yaml.spellings import slug
from conquest.model import (
    BadInput,
    Battlefield,
    Message,
    Name,
    Profile,
    Recruit,
    Regiment,
    RegimentType,
    Side,
    limits,
)
from conquest.model.edits import Enlist
from conquest.model.regiment import default_files


@dataclass(frozen=True)
class Arrival:
    """A regiment as it came into the tray. With no `profile`, `nearest` may name one spelt alike."""

    recruit: Recruit
    profile: ProfileEntry | None
    nearest: str | None


@dataclass(frozen=True)
class ArmyImport:
    """`problems` are about profile files, and about the profiles that were used."""

    table: Battlefield
    army: ArmyList
    side: Side
    arrivals: tuple[Arrival, ...]
    problems: tuple[Message, ...]

    @property
    def edit(self) -> Enlist:
        return Enlist(tuple(arrival.recruit for arrival in self.arrivals))


def import_army(
    table: Battlefield,
    army: ArmyList,
    side: Side,
    profiles: Profiles | None = None,
    answers: Answers | None = None,
) -> ArmyImport:
    """The table with the army added to its tray. A type comes from a profile or an answer, never a guess."""
    if len(table.regiments) + len(table.tray) + len(army.regiments) > limits.REGIMENTS:
        raise BadInput(Message("limit.regiments", limit=f"{limits.REGIMENTS:,}"))
    profiles, answers = profiles or Profiles(), answers or Answers()
    arrivals = []
    for listed in army.regiments:
        answer = answers.type_of(listed.name)
        regiment = Regiment(
            id=table.free_id(slug(listed.name) or "regiment"),
            side=side,
            profile=Profile(type=answer or RegimentType.INFANTRY),
            stands=listed.stands,
            files=default_files(listed.stands),
            facing=0 if side is Side.RED else 180,
            name=Name.plain(listed.name),
        )
        recruit = Recruit(regiment, type_known=answer is not None)
        if profile := profiles.find(listed.name, army.faction):
            recruit = profile.applied(recruit)
        arrivals.append(Arrival(recruit, profile, None if profile else profiles.nearest(listed.name)))
        table = replace(table, tray=(*table.tray, recruit))
    doubts = (doubt for arrival in arrivals if arrival.profile for doubt in arrival.profile.doubts)
    return ArmyImport(table, army, side, tuple(arrivals), (*profiles.problems, *dict.fromkeys(doubts)))


def with_profiles(table: Battlefield, side: Side, profiles: Profiles, faction: str = "") -> Enlist:
    """These profiles applied to the side's tray."""

    def profiled(recruit: Recruit) -> Recruit:
        profile = profiles.find(recruit.regiment.label.en, faction)
        return profile.applied(recruit) if profile else recruit

    return Enlist(tuple(profiled(each) for each in table.tray if each.regiment.side is side))


def with_type(table: Battlefield, name: str, kind: RegimentType) -> Enlist:
    """That type for every regiment of this name in the tray."""
    alike = (each.regiment for each in table.tray if name_key(each.regiment.label.en) == name_key(name))
    return Enlist(tuple(Recruit(regiment.with_values(type=kind)) for regiment in alike))
