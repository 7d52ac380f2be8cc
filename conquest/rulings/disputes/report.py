"""How sure a ruling is, and a dispute's checks and answers, in words and as JSON."""

from dataclasses import replace

from conquest.i18n.catalogue import say
from conquest.model import Language, Message, Reason, Regiment
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.base.data import Data
from conquest.rulings.charge.certainty import possible_rolls
from conquest.rulings.charge.reach import DIE, reach_with
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.disputes.certainty import Disputed
from conquest.rulings.disputes.facts import Finding
from conquest.rulings.disputes.settling import Settling
from conquest.rulings.disputes.words import length_words
from conquest.rulings.march_out.rules import said
from conquest.rulings.sight.rules import SightRuling
from conquest.rulings.volley.rules import VolleyRuling


def with_settling(report: Report, ruling: Disputed, settling: Settling) -> Report:
    """Once the players have answered, the reasons that came from the position no longer stand."""
    if settling.findings:
        verdict, tone = verdict_words(type(ruling), ruling.concerned[0], settling)
        sections = *checks_sections(settling), *report.of_kind(SectionKind.CAVEAT)
        summary = Message("dispute.more" if settling.check else "dispute.settled")
        if isinstance(ruling, ChargeRuling) and settling.verdict:
            summary = _roll_words(ruling)
        return Report(report.subject, verdict, tone, summary, (), sections, about=report.about)
    if settling.check:
        sections = *checks_sections(settling), *report.without(SectionKind.DOUBTS).sections
        return replace(report, summary=Message("close.uncertain"), tone=Tone.WARN, sections=sections)
    if isinstance(ruling, ChargeRuling) and len(possible_rolls(ruling)) > 1:
        return replace(report, summary=_roll_words(ruling), tone=Tone.WARN)
    if ruling.close_call:
        return report
    return replace(report, summary=Message("close.certain", summary=report.summary))


def verdict_words(kind: type, actor: Regiment, settling: Settling) -> tuple[Message, Tone]:
    """`kind` is the ruling's class."""
    verdict = settling.verdict
    if settling.check:
        return Message("dispute.open"), Tone.WARN
    tone = Tone.BAD if not verdict or verdict in ("trapped", "illegal") else Tone.GOOD
    if kind is SightRuling:
        return Message(f"sight.verdict.{'yes' if verdict else 'no'}"), tone
    if kind is VolleyRuling:
        return Message("volley.shots", shots=verdict) if verdict else Message("volley.refused"), tone
    if kind is ChargeRuling:
        return Message("close.can_charge" if verdict else "charge.verdict.illegal"), tone
    return said(actor, f"march_out.verdict.{verdict}"), Tone.WARN if "broken" in verdict else tone


def checks_sections(settling: Settling) -> tuple[Section, ...]:
    sections = []
    if rows := tuple(map(finding_row, settling.findings)):
        reasons = tuple(
            Reason(finding.check.rule, Message("dispute.answered", question=row.label, answer=row.value))
            for finding, row in zip(settling.findings, rows, strict=True)
        )
        sections.append(Section(Message("dispute.answers"), rows, (), SectionKind.CHECKS, reasons))
    if check := settling.check:
        question, note = Row(check.message, ids=check.ids), Message("dispute.roll_off")
        sections.append(Section(Message("dispute.next"), (question,), (note,), SectionKind.CHECKS))
    return tuple(sections)


def answer_words(finding: Finding) -> Message:
    return Message(f"answer.{str(finding.holds).lower()}")


def finding_row(finding: Finding) -> Row:
    answer = answer_words(finding)
    words = Message("dispute.presumed", answer=answer) if finding.is_presumed else answer
    return Row(finding.check.message, words, ids=finding.check.ids)


def settling_data(settling: Settling, language: Language) -> Data:
    check = settling.check
    asked = check and {
        "kind": check.kind,
        "ids": list(check.ids),
        "text": say(check.message, language),
        "expected": check.expected,
    }
    return {"check": asked, "settled": settling.verdict}


def _roll_words(ruling: ChargeRuling) -> Message:
    """The roll follows from a gap that the players measure, which leaves nothing to ask."""
    if not ruling.rolls:
        return Message("charge.verdict.certain")
    roll = min(min(possible_rolls(ruling), default=ruling.roll), DIE)
    return Message("close.which_roll", roll=roll, length=length_words(reach_with(ruling.regiment, roll)))
