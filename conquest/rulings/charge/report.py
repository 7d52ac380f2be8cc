"""The ruling on a charge, in words."""

from collections.abc import Sequence
from dataclasses import replace

from conquest.model import Inches, Message, Regiment
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.base.report import doubts_sections, left_out_sections
from conquest.rulings.base.ruling import Fault
from conquest.rulings.charge.reach import Band
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.move.report import (
    faults_summary,
    legality_readings,
    percent,
    with_caveats,
    wounds_sections,
)


def charge_report(ruling: ChargeRuling, full: bool = True) -> Report:
    """A `full` one also tries other wheels and readings and says how close the call is, which is slow."""
    sections = [*left_out_sections(ruling), _figures(ruling), *wounds_sections(ruling.hazards)]
    if full:
        sections += [*_better(ruling), *doubts_sections(ruling.doubts, ruling.near_misses)]
        sections.append(legality_readings(ruling.readings))
    verdict = "illegal" if ruling.faults else "roll" if ruling.roll > 1 else "certain"
    costly = ruling.hazards or ruling.hindered.is_half
    summary = faults_summary(ruling.faults) if ruling.faults else _prospects(ruling)
    return Report(
        subject=Message("report.versus", first=ruling.regiment.label, second=ruling.target.label),
        about=ruling.concerned,
        verdict=Message(f"charge.verdict.{verdict}", roll=ruling.roll),
        tone=Tone.BAD if ruling.faults else Tone.WARN if costly else Tone.GOOD,
        summary=with_caveats(summary, ruling.hazards if ruling.legal else (), full and ruling.close_call),
        reasons=ruling.reasons,
        sections=tuple(sections),
    )


def charged_report(ruling: ChargeRuling) -> Report:
    """A charge that has been made."""
    summary = with_caveats(_bonus(ruling), ruling.hazards, close=False)
    return replace(charge_report(ruling, full=False), verdict=Message("charge.done"), summary=summary)


def wheel_words(degrees: float) -> Message:
    side = "right" if degrees > 0 else "left" if degrees else "none"
    return Message(f"charge.wheel.{side}", degrees=abs(degrees))


def _prospects(ruling: ChargeRuling) -> Message:
    return Message("charge.summary", chance=percent(ruling.chance), bonus=_bonus(ruling))


def _bonus(ruling: ChargeRuling) -> Message:
    return Message(f"charge.bonus.{'both' if ruling.impact else 'inspired' if ruling.inspired else 'none'}")


def _figures(ruling: ChargeRuling) -> Section:
    hindered = ruling.hindered
    rows = [
        Row(Message("charge.row.distance"), ruling.shown_distance),
        Row(Message("charge.row.wheel"), wheel_words(ruling.wheel)),
    ]
    if ruling.legal:
        needed = Message("charge.roll_needed", roll=ruling.roll, chance=percent(ruling.chance))
        face = Message(f"arc.{ruling.face}") if ruling.face else Message("term.garrison")
        rows += [
            Row(Message("charge.row.roll"), needed if ruling.rolls else Message("charge.no_roll")),
            Row(
                Message("charge.row.contact"),
                Message("charge.contact", face=face, count=len(ruling.in_contact)),
            ),
            Row(
                Message("charge.row.hindered"),
                Message("move.used", cost=len(hindered.stands), limit=hindered.of),
                Tone.BAD if hindered.is_half else Tone.PLAIN,
                tuple(piece.id for piece in hindered.pieces),
            ),
            _yes_or_no(Message("charge.row.impact"), ruling.impact),
            _yes_or_no(Message("charge.row.inspired"), ruling.inspired),
        ]
    return Section(Message("charge.section"), tuple(rows), kind=SectionKind.ASIDE)


def _yes_or_no(label: Message, holds: bool) -> Row:
    return Row(label, Message("charge.yes" if holds else "charge.no"), Tone.GOOD if holds else Tone.BAD)


def _better(ruling: ChargeRuling) -> tuple[Section, ...]:
    if (better := ruling.better) is None:
        return ()
    freed = ruling.hindered.is_half and not better.hindered.is_half
    gain = "legal" if ruling.faults else "unhindered" if freed else "safer"
    note = Message(f"charge.better.{gain}", wheel=wheel_words(better.wheel))
    return (Section(Message("charge.section.better"), notes=(note,), kind=SectionKind.ASIDE),)


def threat_report(regiment: Regiment, bands: Sequence[Band], bars: Sequence[Fault]) -> Report:
    """A regiment's reach by its chance or, if anything `bars` it from charging, that."""
    if bars:
        reasons = tuple(fault.reason for fault in bars)
        return Report(
            regiment.label, Message("charge.verdict.illegal"), Tone.BAD, faults_summary(bars), reasons
        )
    rows = tuple(
        Row(Message("threat.row", reach=Inches.limit(band.reach)), percent(band.chance)) for band in bands
    )
    return Report(
        regiment.label,
        Message("threat.verdict", reach=Inches.limit(bands[-1].reach)),
        Tone.PLAIN,
        Message("tool.charge.hint.target", name=regiment.label),
        sections=(Section(Message("threat.section"), rows, (Message("threat.note"),)),),
    )
