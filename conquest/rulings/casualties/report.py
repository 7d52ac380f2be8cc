"""Wounds and what they cost, in words."""

from conquest.model import Message, Regiment
from conquest.report import Report, Tone
from conquest.rulings.base.report import left_out_sections
from conquest.rulings.casualties.rules import WoundRuling


def wound_report(ruling: WoundRuling) -> Report:
    left = ruling.survivors
    breaks = ruling.broken and not ruling.regiment.broken
    key = "destroyed" if left is None else "broken" if breaks else "lost" if ruling.removed else "none"
    key = "shattered" if ruling.shattered else key
    return Report(
        subject=ruling.regiment.label,
        verdict=Message(f"wound.verdict.{key}", count=len(ruling.removed)),
        tone=Tone.BAD if left is None or breaks else Tone.WARN if ruling.removed else Tone.PLAIN,
        summary=strength(left) if left else "",
        reasons=ruling.reasons,
        sections=left_out_sections(ruling),
    )


def strength(regiment: Regiment) -> Message:
    key = "wound.strength.wounded" if regiment.wounded else "wound.strength"
    return Message(key, stands=regiment.stands, wounded=regiment.wounded, of=regiment.profile.wounds or "?")
