"""Rulings on leaving a garrison, in words."""

from dataclasses import replace

from conquest.model import Message, Piece, Regiment
from conquest.rules.march_out import MarchOutRuling, PlacementRuling
from conquest.text.certainty import left_out_sections, readings_section, with_close_call
from conquest.text.places import facing_words, place_words
from conquest.text.report import Report, Row, Section, Tone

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


def march_out_report(ruling: MarchOutRuling, *, readings: bool = True) -> Report:
    """Telling what depends on the `readings` takes a second search, if that has not been made."""
    example = ruling.example
    sections = [Section(Message("march_out.section.found"), _rows(example))] if example else []
    summary = Message(f"march_out.summary.{ruling.outcome}")
    return _report(ruling, ruling.outcome, summary, sections, readings)


def placement_report(ruling: PlacementRuling, *, readings: bool = True) -> Report:
    summary = Message(f"march_out.summary.{ruling.verdict}", count=len(ruling.faults))
    sections = [Section(Message("march_out.section.placement"), _rows(ruling))]
    return _report(ruling, ruling.verdict, summary, sections, readings and not ruling.pending)


def marched_out_report(ruling: PlacementRuling) -> Report:
    """A legal placement that has been carried out."""
    verdict = Message("march_out.done.broken" if ruling.broken else "march_out.done")
    return replace(
        placement_report(ruling, readings=False), verdict=verdict, summary=Message("march_out.done.summary")
    )


def subject(regiment: Regiment, piece: Piece) -> Message:
    return Message("march_out.subject", regiment=regiment.label, piece=piece.label)


def _report(
    ruling: MarchOutRuling | PlacementRuling,
    verdict: str,
    summary: Message,
    sections: list[Section],
    readings: bool,
) -> Report:
    sections = [*left_out_sections(ruling), *sections]
    if readings:
        sections.append(readings_section(ruling.readings, lambda other: Message(f"march_out.would.{other}")))
    return Report(
        subject=subject(ruling.regiment, ruling.piece),
        about=ruling.concerned,
        verdict=Message(f"march_out.verdict.{verdict}"),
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
