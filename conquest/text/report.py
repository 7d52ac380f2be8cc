"""A ruling laid out for reading. The panel, the commands and saved pictures all show this one form."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from conquest.messages.catalogue import say
from conquest.model import Language, Message, Reason, Regiment, Value

# The headings of the sections that give odds.
ODDS, IMPACT, WORTH, WORKING = (
    Message(f"odds.heading{key}") for key in ("", ".impact", ".worth", ".working")
)


class Tone(StrEnum):
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"
    PLAIN = "plain"


@dataclass(frozen=True)
class Row:
    """A label and its finding. `ids` name what lights up when the row is pointed at."""

    label: Value
    value: Value = ""
    tone: Tone = Tone.PLAIN
    ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    heading: Value
    rows: tuple[Row, ...] = ()
    notes: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Report:
    """`subject` says what was asked, `verdict` answers in a few words, and `summary` adds a sentence."""

    subject: Value
    verdict: Value
    tone: Tone
    summary: Value = ""
    reasons: tuple[Reason, ...] = ()
    sections: tuple[Section, ...] = ()
    # The regiments that were asked about.
    about: tuple[Regiment, ...] = field(default=(), kw_only=True)

    @property
    def ids(self) -> set[str]:
        """The things that take part."""
        lines: list[Reason | Row] = [
            *self.reasons,
            *(row for section in self.sections for row in section.rows),
        ]
        return {id_ for line in lines for id_ in line.ids} | {each.id for each in self.about}


def without_odds(report: Report) -> Report:
    """For a panel that draws them itself."""
    others = (each for each in report.sections if each.heading not in (ODDS, IMPACT, WORTH, WORKING))
    return replace(report, sections=tuple(others))


def as_text(report: Report, language: Language) -> str:
    """The report for a terminal."""
    lines = [say(part, language) for part in (report.subject, report.verdict, report.summary) if part]
    if report.reasons:
        lines += ["", say(Message("report.why"), language)]
        lines += [f"  {reason.rule:<4}{say(reason.message, language)}" for reason in report.reasons]
    for section in report.sections:
        lines += ["", say(section.heading, language)]
        for row in section.rows:
            whole = Message("report.row", label=row.label, value=row.value) if row.value != "" else row.label
            lines.append(f"  {say(whole, language)}")
        lines += [f"  {say(note, language)}" for note in section.notes]
    return "\n".join([*lines, "", say(Message("report.limits"), language)])
