"""Occupying a garrison and fighting at one, in words."""

from conquest.model import Message
from conquest.report import Report, Tone
from conquest.rulings.base.report import left_out_sections
from conquest.rulings.garrison.occupying import OccupyRuling


def occupy_report(ruling: OccupyRuling) -> Report:
    regiment, piece = ruling.regiment.label, ruling.piece.label
    key = "garrison.occupies" if ruling.allowed else "garrison.cannot_occupy"
    return Report(
        subject=Message("report.versus", first=regiment, second=piece),
        verdict=Message(key),
        tone=Tone.GOOD if ruling.allowed else Tone.BAD,
        summary=Message(f"{key}.summary", regiment=regiment, piece=piece),
        reasons=ruling.reasons,
        sections=left_out_sections(ruling),
    )
