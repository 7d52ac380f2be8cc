"""How sure a verdict is: what to measure again, and the readings that it rests on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from conquest.model import Character, Inches, Message, Reason, Regiment, Value
from conquest.model.warbands import awaited
from conquest.report import Row, Section, SectionKind, Tone
from conquest.rulings.base.ruling import Dependence, Ruling, left_out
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
    """A section for the special rules that were not applied, and one for characters that may yet join."""
    rows = tuple(
        Row(_whose(regiment, owner), tuple(dict.fromkeys(map(str, rules))), Tone.WARN, (regiment.id,))
        for regiment in ruling.concerned
        for owner in regiment.members
        if (rules := left_out(owner))
    )
    notes = tuple(
        Message("character.awaited", name=character.name, regiment=regiment.label)
        for regiment in ruling.concerned
        for character in awaited(ruling.before, regiment)
    )
    sections = Section(Message("special.not_applied"), rows), Section(Message("term.characters"), notes=notes)
    return tuple(
        replace(section, kind=SectionKind.CAVEAT) for section in sections if section.rows or section.notes
    )


def _whose(regiment: Regiment, owner: Regiment | Character) -> Value:
    if isinstance(owner, Regiment):
        return owner.label
    return Message("character.in_regiment", name=owner.name, regiment=regiment.label)
