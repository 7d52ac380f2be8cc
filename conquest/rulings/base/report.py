"""How sure a verdict is: what to measure again, and the readings that it rests on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from conquest.model import Character, Inches, Message, Reason, Regiment, Value
from conquest.model.warbands import awaited
from conquest.report import Row, Section, SectionKind, Tone
from conquest.rulings.base.left_out import left_out, own_rules
from conquest.rulings.base.ruling import Dependence, Ruling
from conquest.rulings.base.slack import CLOSE, Doubt
from conquest.terms import reading_name, reading_value

_Verdict = TypeVar("_Verdict")


def doubts_sections(doubts: Sequence[Doubt] = (), near_misses: Sequence[Reason] = ()) -> tuple[Section, ...]:
    """One section, or none if the call is not close."""
    notes = tuple(reason.message for reason in near_misses)
    notes += tuple(
        Message(
            f"certainty.{doubt.kind}",
            first=doubt.things[0].label,
            second=doubt.things[-1].label,
            close=Inches(CLOSE),
        )
        for doubt in doubts
    )
    return (
        (Section(Message("certainty.measure_again"), notes=notes, kind=SectionKind.DOUBTS),) if notes else ()
    )


def with_close_call(summary: Message, close: bool) -> Message:
    return Message("march_out.summary.close", summary=summary) if close else summary


def readings_section(
    dependences: Sequence[Dependence[_Verdict]], outcome: Callable[[_Verdict], Value]
) -> Section:
    """A sentence for each reading. `outcome` words the other verdict as a clause without a full stop."""
    notes = tuple(
        Message(
            "certainty.reading",
            reading=reading_name(dependence.reading),
            value=reading_value(dependence.reading, dependence.value),
            outcome=outcome(dependence.verdict),
        )
        for dependence in dependences
    )
    return Section(
        Message("term.readings"),
        notes=notes or (Message("certainty.no_reading"),),
        kind=SectionKind.CAVEAT if notes else SectionKind.ASIDE,
    )


def left_out_sections(ruling: Ruling[Any]) -> tuple[Section, ...]:
    """The special rules that were not applied, the players' own, and the characters that may yet join."""
    names: dict[tuple[Value, str], dict[str, None]] = {}
    for regiment, owner, rule in left_out(ruling.roles):
        names.setdefault((_whose(regiment, owner), regiment.id), {})[str(rule)] = None
    rows = tuple(Row(whose, tuple(rules), Tone.WARN, (id_,)) for (whose, id_), rules in names.items())
    taught = tuple(
        Row(
            Message("report.row", label=_whose(regiment, owner), value=rule.label),
            rule.meaning,
            ids=(regiment.id,),
        )
        for regiment, owner, rule in own_rules(ruling.roles)
    )
    notes = tuple(
        Message("character.awaited", name=character.name, regiment=regiment.label)
        for regiment in ruling.concerned
        for character in awaited(ruling.before, regiment)
    )
    sections = (
        Section(Message("special.not_applied"), rows),
        Section(Message("special.own_rules"), taught),
        Section(Message("term.characters"), notes=notes),
    )
    return tuple(
        replace(section, kind=SectionKind.CAVEAT) for section in sections if section.rows or section.notes
    )


def _whose(regiment: Regiment, owner: Regiment | Character) -> Value:
    if isinstance(owner, Regiment):
        return owner.label
    return Message("character.in_regiment", name=owner.name, regiment=regiment.label)
