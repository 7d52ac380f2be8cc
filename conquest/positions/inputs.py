"""What a ruling was made from, in figures that an opponent can check with a tape."""

from conquest.geometry.plane import Point
from conquest.model import Battlefield, Inches, Message, Piece, Regiment, Value
from conquest.model.notes import Edge
from conquest.positions.references import distance_from
from conquest.report import Report, Row, Section
from conquest.setup.agreement.rules import standing
from conquest.setup.sheet.setting_out import landmarks
from conquest.terms import term

_MOST_THINGS = 10


def identity(table: Battlefield) -> Message:
    """Its fingerprint, and whether that is the one that was agreed."""
    terms = standing(table)
    if terms.agreement is None:
        return Message("inputs.not_agreed", code=terms.fingerprint)
    red, blue = terms.agreement.red, terms.agreement.blue
    return Message(
        f"inputs.{'agreed' if terms.holds else 'changed'}", code=terms.fingerprint, red=red, blue=blue
    )


def inputs_section(table: Battlefield, report: Report) -> Section:
    """A row for each regiment and piece that the report names."""
    named = [
        thing for id_ in sorted(report.ids) if isinstance(thing := table.things.get(id_), Piece | Regiment)
    ]
    named.sort(key=lambda other: isinstance(other, Piece))
    rows = (Row(_what(other), _where(table, other)) for other in named[:_MOST_THINGS])
    return Section(Message("inputs.heading"), tuple(rows))


def reference_words(table: Battlefield, reference: str) -> Value:
    """An edge, or the id of a thing."""
    return Message(f"tape.the.{reference}") if isinstance(reference, Edge) else table.thing(reference).label


def _what(thing: Piece | Regiment) -> Message:
    if isinstance(thing, Regiment):
        kind = term(thing.profile.type)
        return Message(
            "inputs.regiment", name=thing.label, kind=kind, stands=thing.all_stands, files=thing.files
        )
    traits = (Message("inputs.size", size=thing.size), *map(term, thing.keywords_in_order))
    return Message("inputs.piece", name=thing.label, traits=traits)


def _where(table: Battlefield, thing: Piece | Regiment) -> Message:
    if isinstance(thing, Regiment) and thing.garrison:
        return Message("inputs.inside", piece=table.piece(thing.garrison).label)
    first, second = (_from_edges(table, point) for point in landmarks(table, thing))
    place = Message(
        f"inputs.{'front' if isinstance(thing, Regiment) else 'ends'}", first=first, second=second
    )
    return Message("inputs.error", place=place, error=Inches(thing.error)) if thing.error else place


def _from_edges(table: Battlefield, point: Point) -> Message:
    def nearer(*edges: Edge) -> Message:
        edge = min(edges, key=lambda other: distance_from(table, other, point))
        return Message(
            "inputs.from",
            length=Inches(distance_from(table, edge, point)),
            place=reference_words(table, edge),
        )

    return Message("inputs.both", first=nearer(Edge.LEFT, Edge.RIGHT), second=nearer(Edge.NEAR, Edge.FAR))
