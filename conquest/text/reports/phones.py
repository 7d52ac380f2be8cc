"""What a player accepts on a phone."""

from dataclasses import replace

from conquest.model import READINGS, Battlefield, Message, RegimentType
from conquest.setup.agreement import Standing, in_order
from conquest.text.report import Report, Row, Section
from conquest.text.reports.agreement import agreement_report, joined, size_rows, stand_rows, table_size
from conquest.text.reports.sheet import traits
from conquest.text.terms import reading_name, reading_value


def terms_report(table: Battlefield, standing: Standing) -> Report:
    """How the table stands to its agreement, and then all that the fingerprint covers."""
    pieces = tuple(
        Row(Message("phone.numbered", number=number, name=piece.label), joined(*traits(table, piece)))
        for number, piece in enumerate(in_order(table), 1)
    )
    objectives = [Row(each.label, joined(*traits(table, each))) for each in table.zones]
    objectives += [Row(each.label, joined(*traits(table, each))) for each in table.markers]
    size = Row(Message("settings.table_size"), table_size(table))
    readings = (Row(reading_name(n), reading_value(n, getattr(table.readings, n))) for n in READINGS)
    stands = stand_rows(table.stand_mm, RegimentType) + size_rows(table)
    report = agreement_report(table, standing)
    sections = (
        Section(Message("agreement.summary"), (*pieces, *objectives, size)),
        Section(Message("term.readings"), tuple(readings)),
        Section(Message("agreement.step.stands"), tuple(stands)),
        *([Section(Message("club.house_rules"), notes=table.house_rules)] if table.house_rules else []),
    )
    return replace(report, sections=(*report.sections, *sections))
