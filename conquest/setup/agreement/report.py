"""An agreement in words: what is accepted, and what has changed since."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from conquest.files.table.scenarios import load_scenarios
from conquest.i18n.catalogue import say
from conquest.i18n.figures import number
from conquest.i18n.message import joined
from conquest.model import (
    READINGS,
    Battlefield,
    Inches,
    Keyword,
    Marker,
    Message,
    Name,
    Piece,
    RegimentType,
    StandSizes,
    Value,
    Zone,
)
from conquest.model.objectives import Scenario
from conquest.model.profile import TypeSizes
from conquest.report import Report, Row, Section, Tone
from conquest.rulings.objectives.report import scoring_words
from conquest.setup.agreement.rules import (
    Change,
    Standing,
    UnusualPiece,
    in_order,
    unusual_readings,
    unusual_stands,
)
from conquest.terms import garrison_values, glossary, piece_values, reading_name, reading_value, term, traits


def agreement_report(table: Battlefield, standing: Standing) -> Report:
    subject, agreement = Message("agreement.fingerprint", code=standing.fingerprint), standing.agreement
    if agreement is None:
        return Report(subject, Message("agreement.none"), Tone.PLAIN)
    red, blue = agreement.red, agreement.blue
    if standing.holds:
        by = Message("phone.agreed_by" if agreement.on_phones else "agreement.by", red=red, blue=blue)
        return Report(subject, Message("agreement.holds"), Tone.GOOD, by)
    summary = Message("agreement.was", red=red, blue=blue, code=agreement.fingerprint)
    rows = (*map(_change_row, standing.changes), *_setting_rows(agreement.agreed, table, standing))
    changes = Section(Message("agreement.changes"), rows)
    return Report(subject, Message("agreement.changed"), Tone.WARN, summary, sections=(changes,))


def example(reading: str) -> Message:
    """A position in which the reading matters."""
    return Message(f"agreement.example.{reading}")


def outcome(reading: str, value: str | bool) -> Message:
    """What comes of the reading's example under that value."""
    return Message(f"agreement.example.{reading}.{str(value).lower()}")


def table_size(table: Battlefield) -> Message:
    return Message("editor.extent", width=Inches(table.size[0]), depth=Inches(table.size[1]))


def millimetres(stand: tuple[float, float]) -> Message:
    return Message("agreement.millimetres", width=number(stand[0], 3), depth=number(stand[1], 3))


def stand_rows(sizes: StandSizes, kinds: Iterable[RegimentType]) -> list[Row]:
    """Types with the same stand share a row."""
    alike: dict[tuple[float, float], list[Value]] = {}
    for kind in kinds:
        alike.setdefault(getattr(sizes, kind), []).append(term(kind))
    return [Row(tuple(same), millimetres(size)) for size, same in alike.items()]


def scenario_name(scenario: Scenario) -> Name:
    """In Japanese too it gives the English name, which is the one in the packs."""
    name = scenario.name
    return Name(name.en, say(Message("scenario.with_english", name=name, english=name.en), "ja"))


def scenario_words(table: Battlefield) -> Value | None:
    scenario = load_scenarios().get(table.scenario or "")
    return scenario_name(scenario) if scenario else None


def unusual_words(unusual_piece: UnusualPiece) -> Value:
    piece, usual = unusual_piece.piece, unusual_piece.usual
    return _listed(_differences(Change(usual, piece), usual, piece))


def _change_row(change: Change) -> Row:
    before, after = change.before, change.after
    if before and after:
        return Row(after.label, _listed(_differences(change, before, after)), Tone.WARN, (after.id,))
    if after:
        return Row(after.label, Message("agreement.added"), Tone.WARN, (after.id,))
    return Row(before.label if before else "", Message("agreement.removed"), Tone.WARN)


def _differences(change: Change, old: Piece | Zone | Marker, new: Piece | Zone | Marker) -> Iterator[Message]:
    if change.moved:
        far = math.dist(old.at, new.at)
        yield Message("agreement.moved", distance=Inches.limit(round(far, 2) or far))
    if change.turned and not isinstance(old, Zone) and not isinstance(new, Zone):
        yield Message(
            "agreement.turned", degrees=number(abs(math.remainder(new.facing - old.facing, 360)), 3)
        )
    if change.reshaped:
        yield Message("agreement.reshaped")
    if not (isinstance(old, Piece) or isinstance(new, Piece)) and old.friendly != new.friendly:
        yield Message("agreement.friendly")
    if not (isinstance(old, Piece) and isinstance(new, Piece)):
        return
    if old.size != new.size:
        yield Message("agreement.size", before=old.size, after=new.size)
    if gained := tuple(term(keyword) for keyword in new.keywords_in_order if keyword not in old.keywords):
        yield Message("agreement.gained", keywords=gained)
    if lost := tuple(term(keyword) for keyword in old.keywords_in_order if keyword not in new.keywords):
        yield Message("agreement.lost", keywords=lost)
    if old.garrison != new.garrison:
        yield Message("agreement.from_to", before=garrison_values(old), after=garrison_values(new))


def _listed(parts: Iterable[Value]) -> Value:
    return joined("agreement.also", list(parts))


def own_points(table: Battlefield) -> Message:
    """O3: the points and rounds that the players have set."""
    if table.scoring is None:
        return Message("agreement.points.usual")
    return Message("agreement.points", rounds=table.scoring.rounds, points=scoring_words(table.scoring))


def _setting_rows(agreed: Battlefield, table: Battlefield, standing: Standing) -> Iterator[Row]:
    def row(label: Value, before: Value, after: Value) -> Row:
        return Row(label, Message("agreement.from_to", before=before, after=after), Tone.WARN)

    if standing.resized:
        yield row(Message("settings.table_size"), table_size(agreed), table_size(table))
    for name in standing.readings:
        yield row(
            reading_name(name),
            *(reading_value(name, getattr(other.readings, name)) for other in (agreed, table)),
        )
    for kind in standing.stands:
        label = Message("agreement.stand_of", type=term(kind))
        yield row(label, *(millimetres(getattr(other.stand_mm, kind)) for other in (agreed, table)))
    for kind in standing.sizes:
        yield row(
            Message("agreement.size_of", type=term(kind)),
            *(other.type_size.of(kind) for other in (agreed, table)),
        )
    if standing.house_rules:
        yield row(
            Message("club.house_rules"),
            *(other.house_rules or Message("club.none") for other in (agreed, table)),
        )
    if standing.scoring:
        yield row(Message("scoring.title"), own_points(agreed), own_points(table))
    if standing.record_altered:
        yield Row(Message("agreement.record"), Message("agreement.record_altered"), Tone.BAD)


def size_rows(table: Battlefield) -> list[Row]:
    """For each type whose Size is not the usual one."""
    return [
        Row(Message("agreement.size_of", type=term(kind)), table.type_size.of(kind))
        for kind in table.type_size.differing_from(TypeSizes())
    ]


def club_rows(table: Battlefield) -> tuple[Row, ...]:
    """The readings, stands and Sizes that are not the usual ones, and the house rules."""
    return (
        *(
            Row(reading_name(name), reading_value(name, getattr(table.readings, name)))
            for name in unusual_readings(table)
        ),
        *stand_rows(table.stand_mm, unusual_stands(table)),
        *size_rows(table),
        *(Row(Message("club.house_rule"), rule) for rule in table.house_rules),
    )


def terms_rows(table: Battlefield) -> list[Row]:
    """Every piece with its number on the map, and every objective. Those that are alike share a row."""
    alike: dict[tuple[Value, Value], dict[str, int]] = {}
    for position, piece in enumerate(in_order(table), 1):
        alike.setdefault((piece.label, piece_values(piece)), {})[piece.id] = position
    rows = []
    for (name, values), places in alike.items():
        is_harmful = table.piece(next(iter(places))).keywords & {Keyword.DANGEROUS, Keyword.PERILOUS}
        label = Message("agreement.numbered", number=", ".join(map(str, places.values())), name=name)
        rows.append(Row(label, values, Tone.WARN if is_harmful else Tone.PLAIN, tuple(places)))
    objectives: dict[Value, list[Zone | Marker]] = {}
    things: tuple[Zone | Marker, ...] = *table.zones, *table.markers
    for objective in things:
        objectives.setdefault(_listed(traits(table, objective)), []).append(objective)
    return rows + [
        Row(tuple(one.label for one in same), values, ids=tuple(one.id for one in same))
        for values, same in objectives.items()
    ]


def terms_report(table: Battlefield, standing: Standing) -> Report:
    """How the table stands to its agreement, and then all that the fingerprint covers."""
    meanings = tuple(Message("report.row", label=word, value=text) for word, text in glossary(table.terrain))
    size = Row(Message("settings.table_size"), table_size(table))
    readings = (Row(reading_name(n), reading_value(n, getattr(table.readings, n))) for n in READINGS)
    stands = stand_rows(table.stand_mm, RegimentType) + size_rows(table)
    report = agreement_report(table, standing)
    sections = (
        Section(Message("agreement.summary"), (*terms_rows(table), size)),
        *([Section(Message("sheet.glossary"), notes=meanings)] if meanings else []),
        Section(Message("term.readings"), tuple(readings)),
        Section(Message("agreement.step.stands"), tuple(stands)),
        *([Section(Message("scoring.title"), notes=(own_points(table),))] if table.scoring else []),
        *([Section(Message("club.house_rules"), notes=table.house_rules)] if table.house_rules else []),
    )
    return replace(report, sections=(*report.sections, *sections))
