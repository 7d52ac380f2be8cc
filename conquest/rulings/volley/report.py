"""A volley ruling as a report."""

from collections import Counter

from conquest.model import Inches, Message, Value
from conquest.model.measuring import at_least
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.base.report import doubts_sections, left_out_sections, readings_section
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.sight.report import blocked_by, face_heading, sizes_section, stand_id, stand_name
from conquest.rulings.volley.fire import StandFire
from conquest.rulings.volley.rules import VolleyRuling


def volley_report(ruling: VolleyRuling, full: bool = True) -> Report:
    """Unless `full`, it leaves out close calls and readings."""
    sections = [_stands(ruling)] if ruling.allowed else []
    sections += left_out_sections(ruling)
    sections += [*doubts_sections(ruling.doubts if full else ()), sizes_section(ruling.sight.lines)]
    if full:
        sections.append(readings_section(ruling.readings, lambda shots: Message("volley.would", shots=shots)))
    close = full and ruling.close_call
    return Report(
        subject=Message("report.versus", first=ruling.shooter.label, second=ruling.target.label),
        about=ruling.concerned,
        verdict=Message("volley.shots", shots=ruling.shots) if ruling.allowed else Message("volley.refused"),
        tone=Tone.GOOD if ruling.shots else Tone.BAD,
        summary=Message("certainty.close_call", close=Inches(CLOSE)) if close else _summary(ruling),
        reasons=ruling.reasons,
        sections=tuple(sections),
    )


def _summary(ruling: VolleyRuling) -> Value:
    if ruling.allowed:
        return Message("volley.summary", barrage=ruling.fire.barrage, range=Inches.limit(ruling.fire.range))
    if ruling.shooter.side == ruling.target.side:
        return Message("volley.summary.friend")
    return Message("volley.summary.engaged" if ruling.fire.engaged_by else "volley.summary.no_sight")


def _stands(ruling: VolleyRuling) -> Section:
    lines, rows = ruling.fire.lines, []
    # The stands of a garrison share one line, so those with the same weapon are one row.
    for stand, count in Counter(ruling.stands).items():
        shooter = stand.shooter
        name: Value = (
            Message("volley.row.each", count=count) if count > 1 else stand_name(lines, shooter.stand)
        )
        if shooter.character or shooter.leader:
            name = shooter.character.name if shooter.character else Message("term.command_stand")
        if shooter.barrage and stand.ray and stand.ray.clear:
            name = Message("volley.row.line", name=name, length=_length(stand, stand.ray.length))
        tone = Tone.BAD if not stand.clear else Tone.WARN if stand.halved else Tone.GOOD
        rows.append(Row(name, _finding(stand), tone, (stand_id(ruling.shooter, shooter.stand),)))
    heading = Message("term.garrison") if ruling.shooter.garrison else face_heading(lines)
    return Section(
        heading,
        (*rows, Row(Message("volley.row.total"), Message("volley.shots", shots=ruling.shots), is_aside=True)),
        kind=SectionKind.STANDS,
    )


def _length(stand: StandFire, line: float) -> Value:
    """Range is measured along the line, but half range to the closest point, which may be nearer."""
    reach, half = stand.shooter.range, stand.shooter.half
    if stand.clear and at_least(line, half) and not at_least(stand.distance, half):
        return Message("volley.row.closest", line=Inches(line, reach), gap=Inches(stand.distance, half))
    return Inches.among(line, reach, half)


def _finding(stand: StandFire) -> Message:
    if not stand.shooter.barrage:
        return Message("volley.row.unarmed")
    if stand.ray is None:
        return Message("volley.row.no_line")
    if not stand.ray.clear:
        return blocked_by([stand.ray])
    if not stand.clear:
        return Message("volley.row.too_far")
    range_, cover = (
        "near" if stand.effective_range else "far",
        "cover" if stand.cover else "loose" if stand.halved else "open",
    )
    return Message(f"volley.row.{range_}.{cover}", barrage=stand.shooter.barrage, shots=stand.shots)
