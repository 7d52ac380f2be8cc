"""The words round a lesson's question: its ruling, its answers, and what is on the table."""

from dataclasses import replace
from functools import lru_cache, reduce

from conquest.model import Battlefield, Message, Piece, Regiment, Value
from conquest.model.lesson import Answer, Position
from conquest.rules.charge import ChargeRuling
from conquest.rules.garrison.fight import FightRuling, Victory
from conquest.rules.march_out import MarchOutRuling, PlacementRuling
from conquest.rules.movement import MoveRuling
from conquest.rules.sight.rulings import SightRuling
from conquest.rules.volley.rulings import VolleyRuling
from conquest.teaching.lessons import examine, readings_at_stake
from conquest.teaching.odds import odds_at
from conquest.text.report import Report, Row, Section, Tone
from conquest.text.reports.charge import charge_report
from conquest.text.reports.check import check_report
from conquest.text.reports.garrison import fight_report, victory_report
from conquest.text.reports.march_out import march_out_report, placement_report
from conquest.text.reports.movement import move_report
from conquest.text.reports.odds import with_odds, with_worth_in_summary
from conquest.text.reports.sight import sight_report
from conquest.text.reports.volley import volley_report
from conquest.text.terms import profile_figures, reading_name, reading_value, term

# Sections and rows that only repeat the rest, or tell of tools that a lesson does not have.
_ASIDES = (
    "sight.heading.sizes",
    "sight.heading.area",
    "volley.row.total",
    "move.row.end",
    "march_out.section.found",
    "march_out.section.placement",
    "charge.section",
    "charge.section.better",
)
# No question turns on these. They are there to show what the terrain is worth.
_FOR_ODDS = dict.fromkeys(("volley", "attacks", "wounds", "resolve", "evasion"))


@lru_cache(maxsize=4)
def ruling_report(position: Position) -> Report:
    report, forecast = _plain_report(position), odds_at(position)
    return with_odds(report, forecast) if forecast else report


def _plain_report(position: Position) -> Report:
    match examine(position).ruling:
        case SightRuling() as ruling:
            return sight_report(ruling)
        case VolleyRuling() as ruling:
            return volley_report(ruling)
        case MoveRuling() as ruling:
            return move_report(ruling)
        case ChargeRuling() as ruling:
            return charge_report(ruling, thorough=False)
        case MarchOutRuling() as ruling:
            return march_out_report(ruling, readings=False)
        case PlacementRuling() as ruling:
            return placement_report(ruling, readings=False)
        case FightRuling() as ruling:
            return fight_report(ruling)
        case Victory() as ruling:
            return victory_report(ruling)
        case findings:
            return check_report(findings, tournament=False)


def for_learner(report: Report) -> Report:
    """Without coordinates and asides. It has no tick or cross either: in a lesson those judge the player."""
    report = with_worth_in_summary(report)
    sections = (
        replace(
            section,
            rows=tuple(row for row in section.rows if _key(row.label) not in _ASIDES),
            notes=tuple(note for note in section.notes if _key(note) != "certainty.no_reading"),
        )
        for section in report.sections
        if _key(section.heading) not in _ASIDES
    )
    return replace(
        report, tone=Tone.PLAIN, sections=tuple(each for each in sections if each.rows or each.notes)
    )


def question_sections(position: Position) -> list[Section]:
    """All that the answer rests on: the readings at stake, and what is on the table."""
    readings = position.table.readings
    rows = tuple(
        Row(reading_name(name), reading_value(name, getattr(readings, name)), Tone.WARN)
        for name in readings_at_stake(position)
    )
    return [Section(Message("reference.readings"), rows)] * bool(rows) + _profile_sections(position.table)


def answer_words(answer: Answer) -> Value:
    return Message(f"answer.{str(answer).lower()}") if isinstance(answer, bool | str) else answer


def _profile_sections(table: Battlefield) -> list[Section]:
    """What a player could read from the army lists and the agreed terrain."""
    regiments = tuple(
        Row(each.label, _joined(_profile(table, each)), ids=(each.id,)) for each in table.regiments
    )
    pieces = tuple(Row(each.label, _joined(_traits(each)), ids=(each.id,)) for each in table.terrain)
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


def _key(value: Value) -> str:
    return value.key if isinstance(value, Message) else ""


def _joined(parts: list[Value]) -> Value:
    return reduce(lambda first, rest: Message("lesson.and", first=first, rest=rest), parts)
