"""Steps of a record on the table: where each regiment came from, what it lost, and pinned rulings."""

from collections.abc import Sequence

import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Primitive, Stroke
from conquest.drawing.things import highlight
from conquest.game.record.story import Happening, HappeningKind, Moment
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Message, Name, Regiment, Value
from conquest.model.game import DueKind, Happened
from conquest.model.record import PinnedRuling, Trace
from conquest.report import Report, SectionKind

# A shorter move is shown by its outline alone, as an arrowhead would hide it.
_SHORTEST_ARROW = 0.75
_MOST_TRACES = 12
_MOST_POINTS = 8
_MOST_REASONS = 12
_MOST_LETTERS = 400


def step_picture(moment: Moment) -> Picture:
    picture = highlight(moment.after, [other.regiment.id for other in moment.happenings])
    for happening in moment.happenings:
        picture += _trail(moment, happening) + _harm(moment.after, moment.before, happening)
    for event in moment.news:
        if event.kind is Happened.HARM and event.by is DueKind.VOLLEY:
            ends = (moment.before.middle(moment.before.thing(id_)) for id_ in (event.regiment, event.target))
            picture.append(Line(tuple(ends), Stroke(theme.WARN, 2, dashed=True), arrow=True))
    for trace in (trace for ruling in moment.step.rulings for trace in ruling.traces):
        picture.append(Line(trace.points, Stroke(theme.colour(trace.colour), 1.6, trace.dashed)))
    return picture


def round_picture(moments: Sequence[Moment], losses: Sequence[Happening], numbered: bool) -> Picture:
    """For the table at the end of these steps. Each move may have its step's number."""
    picture: Picture = []
    last_seen = {other.regiment.id: one.before for one in moments for other in one.happenings}
    for moment in moments:
        for happening in moment.happenings:
            picture += _trail(moment, happening)
            if numbered and happening.path:
                (x, y), (to_x, to_y) = happening.path
                at = (2 * x + to_x) / 3, (2 * y + to_y) / 3
                picture.append(Label(at, str(moment.number), theme.BLACK, _ink(happening.regiment), 12, True))
    for happening in losses:
        picture += _harm(moments[-1].after, last_seen[happening.regiment.id], happening)
    return picture


def as_pinned(report: Report, picture: Sequence[Primitive]) -> PinnedRuling:
    """The ruling's words in both languages, and the chief lines of its picture."""

    def both(value: Value) -> Name:
        return Name(say(value, "en")[:_MOST_LETTERS], say(value, "ja")[:_MOST_LETTERS])

    answers = (reason for section in report.of_kind(SectionKind.CHECKS) for reason in section.reasons)
    reasons, traces = (*answers, *report.reasons), []
    for line in (item for item in picture if isinstance(item, Line) and len(item.points) > 1):
        points = shapely.get_coordinates(shapely.LineString(line.points).simplify(0.1)).round(2).tolist()
        if len(points) <= _MOST_POINTS:
            colour = "#" + bytes(line.stroke.colour[:3]).hex()
            traces.append(Trace(tuple((x, y) for x, y in points), colour, line.stroke.dashed))
    return PinnedRuling(
        subject=both(report.subject or Message("record.ruling")),
        verdict=both(report.verdict),
        tone=report.tone.value,
        summary=both(report.summary) if report.summary else None,
        reasons=tuple((reason.rule, both(reason.message)) for reason in reasons[:_MOST_REASONS]),
        traces=tuple(traces[-_MOST_TRACES:]),
    )


def _ink(regiment: Regiment) -> Colour:
    return theme.mixed(theme.SIDES[regiment.side], theme.WHITE, 0.62)


def _trail(moment: Moment, happening: Happening) -> Picture:
    if happening.path is None:
        return []
    was, ink = moment.before.regiment(happening.regiment.id), _ink(happening.regiment)
    fill = theme.faded(theme.SIDES[was.side], 60)
    picture: Picture = [Area(moment.before.outline(was), fill, Stroke(ink, 1, dashed=True))]
    if shapely.LineString(happening.path).length >= _SHORTEST_ARROW:
        width = 4 if happening.kind is HappeningKind.CHARGES else 2.4
        picture += [
            Line(happening.path, Stroke(theme.PLATE, width + 2)),
            Line(happening.path, Stroke(ink, width), arrow=True),
        ]
    return picture


def _harm(table: Battlefield, earlier: Battlefield, happening: Happening) -> Picture:
    """Marks a loss on the regiment, or where it stood on the `earlier` table if it was destroyed."""
    if not (happening.stands_lost or happening.kind in (HappeningKind.WOUNDED, HappeningKind.REMOVED)):
        return []
    id_, picture = happening.regiment.id, list[Primitive]()
    where = table if id_ in table.things else earlier
    if id_ not in where.things:
        return []
    outline, at = where.outline(where.things[id_]), where.middle(where.things[id_])
    key = "wounds" if happening.kind is HappeningKind.WOUNDED else "stands"
    words: Value = Message(f"record.mark.{key}", count=happening.count)
    if where is earlier:
        picture += [
            Area(outline, stroke=Stroke(theme.BAD, 1.6, dashed=True)),
            Mark(at, "cross", theme.BAD, 9),
        ]
        words = happening.regiment.label
    return [*picture, Label(at, words, theme.BLACK, theme.BAD, 12, True, beside=outline)]
