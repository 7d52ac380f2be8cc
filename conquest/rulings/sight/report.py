"""A sight ruling as a report."""

from collections import Counter
from collections.abc import Sequence

from conquest.model import Inches, Message, Regiment, Value
from conquest.model.effects import Effect
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.data import Data
from conquest.rulings.base.report import doubts_sections, left_out_sections, readings_section
from conquest.rulings.base.sizes import StandSize
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.sight.doubts import NUDGE
from conquest.rulings.sight.lines import Sightlines
from conquest.rulings.sight.rays import Ray
from conquest.rulings.sight.rules import Sighting, SightRuling
from conquest.terms import term


def sight_report(ruling: SightRuling, full: bool = True) -> Report:
    """Unless `full`, it leaves out the margin, close calls and readings, which take longer."""
    sections = [*left_out_sections(ruling), *_front_rank(ruling), sizes_section(ruling.lines)]
    if full:
        readings = readings_section(ruling.readings, lambda seen: Message(f"sight.would.{_yes(seen)}"))
        sections = [*doubts_sections(ruling.doubts), *sections, readings]
    return Report(
        subject=Message("report.versus", first=ruling.viewer.label, second=ruling.target.label),
        about=ruling.concerned,
        verdict=Message(f"sight.verdict.{_yes(ruling.visible)}"),
        tone=Tone.GOOD if ruling.visible else Tone.BAD,
        summary=_summary(ruling) if full else Message("sight.summary.later"),
        reasons=ruling.reasons,
        sections=tuple(sections),
    )


def margin_words(margin: float) -> Message:
    """So much to spare, or so much short."""
    figure = Inches(abs(margin), against=0.0 if abs(margin) < CLOSE / 2 else CLOSE)
    return Message(f"sight.margin.{'spare' if margin >= 0 else 'short'}", margin=figure)


def stand_name(lines: Sightlines, index: int) -> Message:
    """What players call a stand that looks. Those of the front rank are counted from the regiment's left."""
    regiment = lines.viewer
    if lines.face is not Arc.FRONT:
        return Message("sight.stand.numbered", n=lines.looking.index(index) + 1)
    if regiment.garrison:
        return Message("sight.stand.garrison")
    if regiment.files == 1:
        return Message("sight.stand.only")
    names = {0: "left", regiment.files - 1: "right", **({1: "centre"} if regiment.files == 3 else {})}
    return Message(f"sight.stand.{names.get(index, 'nth')}", n=index + 1)


def stand_id(regiment: Regiment, index: int) -> str:
    """Stands for one front-rank stand in a row's `ids`, so that its lines light up."""
    return f"{regiment.id}\n{index}"


def blocked_by(rays: Sequence[Ray]) -> Message:
    """Names what blocks most of these lines."""
    counts = Counter(blocker.thing for ray in rays for blocker in ray.blockers)
    worst, count = counts.most_common(1)[0]
    return Message("sight.row.blocked" if count == len(rays) else "sight.row.blocked_more", name=worst.label)


def sizes_section(lines: Sightlines) -> Section:
    """Both Sizes, and how they arise."""
    viewer, target = lines.viewer, lines.target
    rows = (
        *_size_rows(viewer, [lines.viewer_sizes[stand] for stand in lines.looking]),
        *_size_rows(target, lines.target_sizes),
    )
    return Section(Message("sight.heading.sizes"), rows, kind=SectionKind.ASIDE)


def sightings_section(regiment: Regiment, sightings: Sequence[Sighting]) -> Section:
    """The enemies that a regiment sees or is seen by, or very nearly sees."""
    rows = tuple(
        _sighting_row(sighting)
        for sighting in sightings
        if sighting.seen or sighting.seeing or sighting.close
    )
    hidden = len(sightings) - len(rows)
    notes = (Message("sight.enemy.hidden", count=hidden),) if hidden else ()
    heading = Message("sight.heading.enemies", name=regiment.label)
    return Section(heading, rows, notes if sightings else (Message("sight.enemy.none"),))


def _sighting_row(sighting: Sighting) -> Row:
    way = (
        "both"
        if sighting.seen and sighting.seeing
        else "seen"
        if sighting.seen
        else "seeing"
        if sighting.seeing
        else "neither"
    )
    finding, tone = Message(f"sight.enemy.{way}"), Tone.GOOD if sighting.seen else Tone.BAD
    if sighting.close:
        finding, tone = Message("close.enemy", finding=finding), Tone.WARN
    return Row(sighting.enemy.label, finding, tone, (sighting.enemy.id,))


def _yes(visible: bool) -> str:
    return "yes" if visible else "no"


def _summary(ruling: SightRuling) -> Value:
    margin = ruling.margin
    if margin is not None and abs(margin) < NUDGE:
        return Message(f"sight.summary.close.{_yes(ruling.visible)}", margin=margin_words(margin))
    if ruling.close_call:
        return Message("certainty.close_call", close=Inches(CLOSE))
    if margin is not None:
        return Message(f"sight.summary.margin.{_yes(ruling.visible)}", margin=Inches(abs(margin), CLOSE))
    if ruling.visible:
        clear = "contact" if ruling.lines.in_contact else "as_read" if ruling.depends_on else "open"
        return Message(f"sight.summary.{clear}")
    return Message("sight.summary.no_line" if ruling.in_arc else "sight.summary.arc")


def _front_rank(ruling: SightRuling) -> list[Section]:
    rows = []
    for index in ruling.lines.looking if ruling.rays else ():
        rays = [ray for ray in ruling.rays if ray.viewer_stand == index]
        if not rays:
            continue
        clear = sum(ray.clear for ray in rays)
        key = "sight.row.found" if ruling.target.garrison else "sight.row.clear"
        value = Message(key, clear=clear, count=len(rays)) if clear else blocked_by(rays)
        tone = Tone.GOOD if clear else Tone.BAD
        rows.append(Row(stand_name(ruling.lines, index), value, tone, (stand_id(ruling.viewer, index),)))
    return [Section(face_heading(ruling.lines), tuple(rows))] if rows else []


def face_heading(lines: Sightlines) -> Message:
    is_front = lines.face is Arc.FRONT and not lines.viewer.garrison
    return Message("sight.heading.front_rank" if is_front else "sight.heading.lines")


def _size_rows(regiment: Regiment, sizes: Sequence[StandSize]) -> list[Row]:
    groups = Counter((size.own, size.hill, size.garrison) for size in sizes)
    rows = []
    for (own, hill, garrison), count in groups.items():
        source: Value = (
            term(regiment.profile.type) if regiment.profile.size is None else Message("sight.size.given")
        )
        if regiment.profile.size is None and (rule := regiment.profile.rule(Effect.SIZE)):
            source = rule.name
        value = Message("sight.size.plain", size=own, source=garrison.label if garrison else source)
        if hill:
            value = Message(
                "sight.size.raised", own=own, hill=hill.label, height=hill.size, size=own + hill.size
            )
        label = (
            Message("sight.size.some", name=regiment.label, count=count)
            if len(groups) > 1
            else regiment.label
        )
        rows.append(Row(label, value, ids=(regiment.id, *(piece.id for piece in (hill, garrison) if piece))))
    return rows


def ray_data(ray: Ray) -> Data:
    return {
        "from": [round(part, 6) for part in ray.start],
        "to": [round(part, 6) for part in ray.end],
        "clear": ray.clear,
        "blocked_by": list(ray.blocked_by),
    }


def arcs_data(ruling: SightRuling) -> list[list[str]]:
    return [[arc.value for arc in arcs] for arcs in ruling.arcs]
