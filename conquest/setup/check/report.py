"""The table check, in words."""

from collections.abc import Sequence
from dataclasses import replace

from conquest.i18n.catalogue import say
from conquest.model import Language, Message, Reason
from conquest.report import Report, Tone
from conquest.rulings.base.data import Data
from conquest.setup.check.rules import Finding, Level

LEVEL_TONES = {Level.ERROR: Tone.BAD, Level.WARNING: Tone.WARN}


def tally(findings: Sequence[Finding]) -> tuple[Message, ...]:
    """As in "1 error and 2 warnings"."""
    counts = {level: sum(finding.level is level for finding in findings) for level in Level}
    return tuple(Message(f"check.{level}s", count=count) for level, count in counts.items() if count)


def check_report(findings: Sequence[Finding], tournament: bool) -> Report:
    subject = Message("check.subject.tournament" if tournament else "check.subject")
    if not findings:
        return Report(subject, Message("check.clean"), Tone.GOOD, Message("check.clean.summary"))
    worst = findings[0].level
    last = findings[-1]
    summary = last.reason.message if last.code == "stopped" else Message(f"check.summary.{worst}")
    return Report(subject, tally(findings), LEVEL_TONES[worst], summary, tuple(map(_with_level, findings)))


def _with_level(finding: Finding) -> Reason:
    level = Message(f"check.level.{finding.level}")
    return replace(finding.reason, message=Message("check.finding", level=level, text=finding.reason.message))


def finding_data(finding: Finding, language: Language) -> Data:
    return {
        "code": finding.code,
        "level": finding.level.value,
        "ids": list(finding.ids),
        "rule": finding.reason.rule,
        "text": say(finding.reason.message, language),
        "length": round(finding.length.value, 4) if finding.length else None,
    }
