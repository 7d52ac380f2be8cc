"""An army's import in words."""

from conquest.armies.importing import ArmyImport, Enlisted
from conquest.armies.listed import ArmyList
from conquest.model import Battlefield, Inches, Message, Profile, Recruit, Value
from conquest.report import Report, Row, Section, Tone
from conquest.rulings.base.data import Data
from conquest.rulings.base.left_out import in_any_part, not_applied
from conquest.terms import term

_QUOTED = 160


def import_report(done: ArmyImport, advice: Value) -> Report:
    """`advice` says how to give the types that are missing."""
    army, count = done.army, len(done.arrivals)
    with_profile = sum(arrival.profile is not None for arrival in done.arrivals)
    unknown = sum(not arrival.recruit.type_known for arrival in done.arrivals)
    guessed = any("march" in arrival.recruit.regiment.profile.guessed for arrival in done.arrivals)
    notes = [Message("army.defaults", march=Inches.limit(Profile.march))] * guessed
    notes += [Message("army.typed_by_hand")] * army.is_typed
    regiments = Section(
        Message("term.regiments"), tuple(map(_row, done.arrivals)), (*notes, *[advice] * bool(unknown))
    )
    return Report(
        Message("army.named", name=army.name, faction=army.faction) if army.faction else army.name,
        Message("army.imported", count=count, side=term(done.side)),
        Tone.WARN if unknown else Tone.GOOD,
        Message("army.summary", found=with_profile, count=count, unknown=unknown),
        sections=(regiments, *_characters(done), *leftovers(army, done.problems)),
    )


def _characters(done: ArmyImport) -> list[Section]:
    rows = tuple(
        Row(character.name, Message("character.joins", regiment=done.table.any_regiment(host).label))
        if host
        else Row(character.name, Message("character.undecided"), Tone.WARN)
        for character, host in done.characters
    )
    return [Section(Message("term.characters"), rows)] if rows else []


def leftovers(army: ArmyList | None, problems: tuple[Message, ...]) -> list[Section]:
    """The lines that were skipped, what is wrong with the profiles, and what the sandbox has no use for."""
    rows = tuple(
        Row(
            Message("army.line", line=skipped.line, cause=skipped.why),
            _quoted(skipped.text),
            Tone.PLAIN if skipped.cause == "other" else Tone.WARN,
        )
        for skipped in (army.skipped if army else ())
    )
    unused = tuple(Row(one.unit, _quoted(one.text)) for one in (army.unused if army else ()))
    sections = (
        Section(Message("army.skipped"), rows),
        Section(Message("army.problems"), notes=problems),
        Section(Message("army.unused"), unused),
    )
    return [section for section in sections if section.rows or section.notes]


def _quoted(text: str) -> str:
    return text[:_QUOTED] + "…" * (len(text) > _QUOTED)


def recruit_summary(recruit: Recruit) -> Message:
    regiment = recruit.regiment
    if not recruit.type_known:
        return Message("army.stands", stands=regiment.stands)
    return Message(
        "army.typed.guess" if "march" in regiment.profile.guessed else "army.typed",
        stands=regiment.stands,
        type=term(regiment.profile.type),
        march=Inches.limit(regiment.profile.march),
    )


def _type_source(arrival: Enlisted) -> Message:
    """Where the regiment's type came from, or why it has none."""
    if arrival.profile and "type" in arrival.profile.values:
        return Message("army.source.profile")
    lack = Message("army.lack.type" if arrival.profile else "army.lack.profile")
    if arrival.nearest:
        lack = Message("army.lack.nearest", nearest=arrival.nearest)
    return Message("army.source.answer" if arrival.recruit.type_known else "army.source.none", lack=lack)


def _row(arrival: Enlisted) -> Row:
    finding = Message("army.finding", summary=recruit_summary(arrival.recruit), source=_type_source(arrival))
    if rules := tuple(map(str, arrival.recruit.regiment.profile.special_rules)):
        finding = Message("army.with_rules", finding=finding, rules=rules)
    return Row(
        arrival.recruit.regiment.label, finding, Tone.PLAIN if arrival.recruit.type_known else Tone.WARN
    )


def arrival_data(table: Battlefield, arrival: Enlisted) -> Data:
    regiment = arrival.recruit.regiment
    return {
        "id": regiment.id,
        "name": arrival.listed_as,
        "label": regiment.label.en,
        "stands": regiment.stands,
        "profile_found": arrival.profile is not None,
        "type": regiment.profile.type.value if arrival.recruit.type_known else None,
        "size": table.own_size(regiment)
        if arrival.recruit.type_known and "size" not in regiment.profile.guessed
        else None,
        "special_rules": list(map(str, regiment.profile.special_rules)),
        "not_applied": list(not_applied(in_any_part(regiment))),
        "guessed": sorted(regiment.profile.guessed),
    }
