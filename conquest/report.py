"""A ruling laid out for reading. The panel, the commands and saved pictures all show this one form."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from conquest.i18n.catalogue import say
from conquest.model import Language, Message, Reason, Regiment, Value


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
    is_aside: bool = False
    # The chance that the value gives, for a front end that draws it as a bar.
    share: float = 0.0


class SectionKind(Enum):
    """For a front end that draws a section in its own way, or leaves it out."""

    PLAIN = auto()
    # It only repeats the rest, or gives figures that a learner has no use for. So does a row that `is_aside`.
    ASIDE = auto()
    STANDS = auto()
    WOUNDS = auto()
    ODDS = auto()
    WORTH = auto()
    # What the verdict leaves out or rests on. It is never folded away, and nor are the doubts.
    CAVEAT = auto()
    DOUBTS = auto()
    # A dispute's questions and answers, which a screen shows as controls.
    CHECKS = auto()


@dataclass(frozen=True)
class Section:
    heading: Value
    rows: tuple[Row, ...] = ()
    notes: tuple[Value, ...] = ()
    kind: SectionKind = SectionKind.PLAIN
    # The notes again, for a front end on which each opens its rule.
    reasons: tuple[Reason, ...] = ()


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
    # The one reason that a screen shows before the others are asked for.
    deciding: Reason | None = field(default=None, kw_only=True, compare=False)

    @property
    def ids(self) -> set[str]:
        """The things that take part."""
        lines: list[Reason | Row] = [
            *self.reasons,
            *(row for section in self.sections for row in section.rows),
        ]
        return {id_ for line in lines for id_ in line.ids} | {regiment.id for regiment in self.about}

    def of_kind(self, kind: SectionKind) -> tuple[Section, ...]:
        return tuple(section for section in self.sections if section.kind is kind)

    def without(self, *kinds: SectionKind) -> "Report":
        return replace(
            self, sections=tuple(section for section in self.sections if section.kind not in kinds)
        )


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
