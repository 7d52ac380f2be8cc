"""A volley ruling as a report."""

from conquest.model import Inches, Message, Value
from conquest.rules.common.slack import CLOSE
from conquest.rules.volley.fire import StandFire
from conquest.rules.volley.rulings import VolleyRuling
from conquest.text.certainty import doubts_sections, readings_section
from conquest.text.report import Report, Row, Section, Tone
from conquest.text.reports.sight import blocked_by, sizes_section, stand_id, stand_name


def volley_report(ruling: VolleyRuling, thorough: bool = True) -> Report:
    """The stands are its first section. Unless `thorough`, it leaves out close calls and readings."""
    sections = [_stands(ruling)] if ruling.allowed else []
    sections += [*doubts_sections(ruling.doubts if thorough else ()), sizes_section(ruling.sight.lines)]
    if thorough:
        sections.append(readings_section(ruling.readings, lambda shots: Message("volley.would", shots=shots)))
    close = thorough and ruling.close_call
    return Report(
        subject=Message("report.versus", first=ruling.shooter.label, second=ruling.target.label),
        verdict=Message("volley.shots", shots=ruling.shots) if ruling.allowed else Message("volley.refused"),
        tone=Tone.GOOD if ruling.shots else Tone.BAD,
        summary=Message("certainty.close_call", close=Inches(CLOSE)) if close else _summary(ruling),
        reasons=ruling.reasons,
        sections=tuple(sections),
    )


def _summary(ruling: VolleyRuling) -> Value:
    if ruling.allowed:
        return Message("volley.summary", barrage=ruling.fire.barrage, range=Inches(ruling.fire.range))
    if ruling.shooter.side == ruling.target.side:
        return Message("volley.summary.friend")
    return Message("volley.summary.engaged" if ruling.fire.engaged_by else "volley.summary.no_sight")


def _stands(ruling: VolleyRuling) -> Section:
    shooter = ruling.shooter
    rows = []
    for index, stand in enumerate(ruling.stands[:1] if shooter.garrison else ruling.stands):
        name = (
            Message("volley.row.each", count=shooter.stands)
            if shooter.garrison
            else stand_name(shooter, index)
        )
        if stand.ray and stand.ray.clear:
            name = Message("volley.row.line", name=name, length=Inches(stand.ray.length, ruling.fire.range))
        tone = Tone.BAD if not stand.clear else Tone.WARN if stand.cover else Tone.GOOD
        rows.append(Row(name, _finding(ruling, stand), tone, (stand_id(shooter, index),)))
    heading = Message("term.garrison" if shooter.garrison else "sight.heading.front_rank")
    return Section(
        heading, (*rows, Row(Message("volley.row.total"), Message("volley.shots", shots=ruling.shots)))
    )


def _finding(ruling: VolleyRuling, stand: StandFire) -> Message:
    if stand.ray is None:
        return Message("volley.row.no_line")
    if not stand.ray.clear:
        return blocked_by([stand.ray])
    if not stand.clear:
        return Message("volley.row.too_far")
    range_, cover = "near" if stand.effective_range else "far", "cover" if stand.cover else "open"
    return Message(f"volley.row.{range_}.{cover}", barrage=ruling.fire.barrage, shots=stand.shots)
