"""Rulings on leaving a garrison, in words."""

from conquest.geometry.plane import Point
from conquest.model import Message, Pose
from conquest.rules.march_out import MarchOutRuling, PlacementRuling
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


def march_out_report(ruling: MarchOutRuling) -> Report:
    example = ruling.example
    sections = [Section(Message("march_out.section.found"), _rows(example))] if example else []
    return _report(ruling, ruling.outcome, Message(f"march_out.summary.{ruling.outcome}"), sections)


def placement_report(ruling: PlacementRuling) -> Report:
    summary = Message(f"march_out.summary.{ruling.verdict}", count=len(ruling.faults))
    return _report(
        ruling, ruling.verdict, summary, [Section(Message("march_out.section.placement"), _rows(ruling))]
    )


def _report(
    ruling: MarchOutRuling | PlacementRuling, verdict: str, summary: Message, sections: list[Section]
) -> Report:
    return Report(
        subject=Message("march_out.subject", regiment=ruling.regiment.label, piece=ruling.piece.label),
        verdict=Message(f"march_out.verdict.{verdict}"),
        tone=TONES[verdict],
        summary=Message("march_out.summary.close", summary=summary) if ruling.close_call else summary,
        reasons=ruling.reasons,
        sections=tuple(sections),
    )


def _rows(ruling: PlacementRuling) -> tuple[Row, ...]:
    rows = [Row(Message("march_out.row.at"), _pose(ruling.formation.pose))]
    if ruling.stepped:
        rows.append(Row(Message("march_out.row.stepped"), _point(ruling.stepped.at)))
    if ruling.clean_placement:
        rows.append(Row(Message("march_out.row.clean"), _pose(ruling.clean_placement.pose), Tone.GOOD))
    return tuple(rows)


def _point(point: Point) -> Message:
    return Message("march_out.point", x=point[0], y=point[1])


def _pose(pose: Pose) -> Message:
    return Message("march_out.pose", at=_point(pose.at), facing=round(pose.facing, 1) % 360, files=pose.files)
