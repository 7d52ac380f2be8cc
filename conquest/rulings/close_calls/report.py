"""What a ruling's errors leave in doubt, and the measurement that ends it, in words and as JSON."""

from dataclasses import replace
from itertools import pairwise

import shapely

from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Inches, Language, Message, Regiment, Value
from conquest.model.measuring import EQUAL
from conquest.report import Report, Row, Section, SectionKind, Tone
from conquest.rulings.charge.certainty import is_roll_certain
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.close_calls.certainty import has_errors
from conquest.rulings.close_calls.deciding import Closeness, Measurement, Verdict
from conquest.rulings.close_calls.gauges import TapeEnd
from conquest.rulings.close_calls.suspects import Measurable
from conquest.rulings.sight.rules import SightRuling
from conquest.rulings.volley.rules import VolleyRuling

LETTERS = "ABC"
_CORNERS = ("front_left", "front_right", "rear_right", "rear_left")


def with_closeness(
    report: Report, ruling: Measurable, closeness: Closeness, taped: float | None = None
) -> Report:
    """The report saying how sure it is, with the measurement first. `taped` is what the tape said."""
    if measurement := closeness.measurement:
        others = report.without(SectionKind.DOUBTS).sections
        report = replace(report, sections=(_measurement_section(ruling, measurement, taped), *others))
    if measurement and taped is not None:
        figure = measurement.figure_near(taped)
        key = "close.settled" if measurement.decides(taped) else "close.too_near"
        summary = Message(key, taped=Inches(taped, figure), figure=Inches(figure))
        return replace(report, summary=summary, tone=report.tone if measurement.decides(taped) else Tone.WARN)
    if not closeness.certain:
        return replace(
            report, summary=Message("close.uncertain" if measurement else "close.roll_off"), tone=Tone.WARN
        )
    if isinstance(ruling, ChargeRuling) and not is_roll_certain(ruling):
        return replace(report, summary=Message("close.which_roll"), tone=Tone.WARN)
    if has_errors(ruling.before) and not ruling.close_call:
        return replace(report, summary=Message("close.certain", summary=report.summary))
    return report


def _measurement_section(ruling: Measurable, measurement: Measurement, taped: float | None) -> Section:
    """What to measure, then a row for each verdict."""
    rows = [Row(instruction(measurement)), *verdict_rows(ruling, measurement)]
    if taped is not None:
        rows.append(Row(Message("close.tape_says"), Inches(taped, measurement.figure_near(taped))))
    return Section(Message("close.heading"), tuple(rows), (blur_words(measurement),), SectionKind.MEASUREMENT)


def instruction(measurement: Measurement) -> Message:
    gauge = measurement.gauge
    *base, spot = (
        _spot_words(measurement.table, end, letter)
        for end, letter in zip((*gauge.base, gauge.spot), LETTERS, strict=False)
    )
    if len(base) == 1:
        return Message("close.measure", start=base[0], end=spot)
    return Message("close.measure_from_line", first=base[0], second=base[1], end=spot)


def verdict_rows(ruling: Measurable, measurement: Measurement) -> list[Row]:
    figures = [Inches(figure) for figure in measurement.figures]
    lengths = [
        Message("close.under", figure=figures[0]),
        *(Message("close.between", low=low, high=high) for low, high in pairwise(figures)),
        Message("close.over", figure=figures[-1]),
    ]
    return [
        Row(length, _verdict_words(ruling, each), Tone.GOOD if each and each != "trapped" else Tone.BAD)
        for length, each in zip(lengths, measurement.verdicts, strict=True)
    ]


def blur_words(measurement: Measurement) -> Message:
    return Message("close.blur", expected=Inches(max(measurement.expected, 0)), blur=Inches(measurement.blur))


def _spot_words(table: Battlefield, spot: TapeEnd, letter: str) -> Message:
    thing, kind = spot.thing, "point" if isinstance(spot.part, shapely.Point) else "nearest"
    if kind == "point" and isinstance(thing, Regiment):
        corners = zip(_CORNERS, map(shapely.Point, table.formation(thing).box), strict=True)
        kind = next((name for name, at in corners if at.dwithin(spot.on(table), EQUAL)), kind)
    return Message(f"close.spot.{kind}", letter=letter, name=thing.label)


def _verdict_words(ruling: Measurable, verdict: Verdict) -> Value:
    match ruling:
        case SightRuling():
            return Message(f"sight.verdict.{'yes' if verdict else 'no'}")
        case VolleyRuling():
            return Message("volley.refused") if verdict is None else Message("volley.shots", shots=verdict)
        case ChargeRuling() if not isinstance(verdict, bool):
            return Message(f"charge.verdict.{'certain' if verdict == 1 else 'roll'}", roll=str(verdict))
        case ChargeRuling():
            return Message("close.can_charge" if verdict else "charge.verdict.illegal")
    return Message(f"march_out.verdict.{verdict}")


def measurement_data(measurement: Measurement, language: Language) -> dict[str, object]:
    gauge, table = measurement.gauge, measurement.table
    start, end = ([round(part, 4) for part in point] for point in gauge.span(table))
    return {
        "text": say(instruction(measurement), language),
        "ids": [other.thing.id for other in (*gauge.base, gauge.spot)],
        "from": start,
        "to": end,
        "line": gauge.line(table).round(4).tolist() if len(gauge.base) > 1 else None,
        "expected": round(measurement.expected, 4),
        "figures": list(measurement.figures),
        "verdicts": list(measurement.verdicts),
        "blur": measurement.blur,
    }
