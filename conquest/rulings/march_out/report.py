"""Rulings on leaving a garrison, in words."""

from dataclasses import replace

from conquest.model import Message, Piece, Regiment
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.base.report import left_out_sections, readings_section, with_close_call
from conquest.rulings.march_out.rules import MarchOutRuling, PlacementRuling, said
from conquest.rulings.measures.report import facing_words, place_words

TONES = {
    "clean": Tone.GOOD,
    "legal": Tone.GOOD,
    "broken": Tone.WARN,
    "legal_broken": Tone.WARN,
    "pending": Tone.PLAIN,
    "trapped": Tone.BAD,
    "not_allowed": Tone.BAD,
    "illegal": Tone.BAD,
}


def march_out_report(ruling: MarchOutRuling, full: bool = True) -> Report:
    """A `full` one tells what depends on the readings, which takes a second search."""
    example = ruling.example
    sections = (
        [Section(Message("march_out.section.found"), _rows(example), kind=SectionKind.ASIDE)]
        if example
        else []
    )
    summary = Message(f"march_out.summary.{ruling.outcome}")
    return _report(ruling, ruling.outcome, summary, sections, full)


def placement_report(ruling: PlacementRuling, full: bool = True) -> Report:
    summary = Message(f"march_out.summary.{ruling.verdict}", count=len(ruling.faults))
    sections = [Section(Message("march_out.section.placement"), _rows(ruling), kind=SectionKind.ASIDE)]
    return _report(ruling, ruling.verdict, summary, sections, full and not ruling.pending)


def marched_out_report(ruling: PlacementRuling) -> Report:
    """A legal placement that has been carried out."""
    verdict = Message("march_out.done.broken" if ruling.breaks else "march_out.done")
    return replace(
        placement_report(ruling, full=False), verdict=verdict, summary=Message("march_out.done.summary")
    )


def subject(regiment: Regiment, piece: Piece) -> Message:
    return Message("march_out.subject", regiment=regiment.label, piece=piece.label)


def _report(
    ruling: MarchOutRuling | PlacementRuling,
    verdict: str,
    summary: Message,
    sections: list[Section],
    full: bool,
) -> Report:
    sections = [*left_out_sections(ruling), *sections]
    if full:
        sections.append(
            readings_section(ruling.readings, lambda other: said(ruling.regiment, f"march_out.would.{other}"))
        )
    return Report(
        subject=subject(ruling.regiment, ruling.piece),
        about=ruling.concerned,
        verdict=said(ruling.regiment, f"march_out.verdict.{verdict}"),
        tone=TONES[verdict],
        summary=with_close_call(summary, ruling.close_call),
        reasons=ruling.reasons,
        sections=tuple(sections),
    )


def _rows(ruling: PlacementRuling) -> tuple[Row, ...]:
    table, regiment, pose = ruling.before, ruling.regiment, ruling.stepped or ruling.formation.pose
    return (
        Row(
            Message("move.row.end" if ruling.stepped else "march_out.row.at"),
            place_words(table, regiment, pose),
        ),
        Row(Message("march_out.row.facing"), facing_words(table, regiment, pose)),
    )
