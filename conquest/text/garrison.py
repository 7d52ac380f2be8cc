"""The ruling on occupying a garrison, in words."""

from conquest.model import Message
from conquest.rules.garrison import OccupyRuling
from conquest.text.report import Report, Tone


def occupy_report(ruling: OccupyRuling) -> Report:
    regiment, piece = ruling.regiment.label, ruling.piece.label
    key = "garrison.occupies" if ruling.allowed else "garrison.cannot_occupy"
    return Report(
        subject=Message("report.versus", first=regiment, second=piece),
        verdict=Message(key),
        tone=Tone.GOOD if ruling.allowed else Tone.BAD,
        summary=Message(f"{key}.summary", regiment=regiment, piece=piece),
        reasons=ruling.reasons,
    )
