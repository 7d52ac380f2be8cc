"""The words round a lesson's question: its ruling, its answers, and what is on the table."""

from dataclasses import replace
from functools import lru_cache

from conquest.i18n.message import joined
from conquest.model import Battlefield, Message, Piece, Regiment, Value
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.attacks.report import with_odds, with_worth_in_summary
from conquest.teaching.judging import examine, odds_to_follow, readings_at_stake
from conquest.teaching.lesson import FactValue, Position
from conquest.terms import profile_figures, reading_name, reading_value, term

# Profile values that no question turns on. A lesson has them only to show what the terrain is worth.
_FOR_ODDS = dict.fromkeys(("volley", "attacks", "wounds", "resolve", "evasion"))


@lru_cache(maxsize=4)
def ruling_report(position: Position) -> Report:
    examined, forecast = examine(position), odds_to_follow(position)
    report = examined.answer.plain_report if examined.answer else examined.report
    assert report
    return with_odds(report, forecast) if forecast else report


def for_learner(report: Report) -> Report:
    """Without coordinates and asides. It has no tick or cross either: in a lesson those judge the player."""
    report = with_worth_in_summary(report).without(SectionKind.ASIDE)
    sections = (
        replace(section, rows=tuple(row for row in section.rows if not row.is_aside))
        for section in report.sections
    )
    return replace(
        report,
        tone=Tone.PLAIN,
        sections=tuple(section for section in sections if section.rows or section.notes),
    )


def question_sections(position: Position) -> list[Section]:
    """All that the answer rests on: the readings at stake, and what is on the table."""
    readings = position.table.readings
    rows = tuple(
        Row(reading_name(name), reading_value(name, getattr(readings, name)), Tone.WARN)
        for name in readings_at_stake(position)
    )
    return [Section(Message("reference.readings"), rows)] * bool(rows) + _profile_sections(position.table)


def answer_words(answer: FactValue) -> Value:
    return Message(f"answer.{str(answer).lower()}") if isinstance(answer, bool | str) else answer


def _profile_sections(table: Battlefield) -> list[Section]:
    """What a player could read from the army lists and the agreed terrain."""
    regiments = tuple(
        Row(regiment.label, joined("lesson.and", _profile(table, regiment)), ids=(regiment.id,))
        for regiment in table.regiments
    )
    pieces = tuple(
        Row(piece.label, joined("lesson.and", _traits(piece)), ids=(piece.id,)) for piece in table.terrain
    )
    sections = Section(Message("term.regiments"), regiments), Section(Message("term.terrain"), pieces)
    return [section for section in sections if section.rows]


def _profile(table: Battlefield, regiment: Regiment) -> list[Value]:
    parts: list[Value] = [term(regiment.profile.type), Message("lesson.stands", count=regiment.stands)]
    parts += _values(**profile_figures(table, regiment) | _FOR_ODDS)
    if regiment.garrison:
        key = "lesson.inside" if regiment.occupied_round else "lesson.held"
        parts.append(Message(key, piece=table.piece(regiment.garrison).label, round=regiment.occupied_round))
    return parts


def _traits(piece: Piece) -> list[Value]:
    parts = [*_values(size=piece.size), *map(term, piece.keywords_in_order)]
    if garrison := piece.garrison:
        parts += [
            Message("term.garrison"),
            *_values(garrison_defense=garrison.defense, capacity=garrison.capacity),
        ]
    return parts


def _values(**values: Value | None) -> list[Value]:
    return [
        Message("lesson.value", label=Message(f"term.{name}"), value=value)
        for name, value in values.items()
        if value is not None
    ]
