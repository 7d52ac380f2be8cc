"""The measurement that decides a close call, as plain data."""

from conquest.messages.catalogue import say
from conquest.model import Language
from conquest.rules.certainty.deciding import Measurement
from conquest.text.reports.close_calls import instruction


def measurement_data(measurement: Measurement, language: Language) -> dict[str, object]:
    gauge, table = measurement.gauge, measurement.table
    start, end = ([round(part, 4) for part in point] for point in gauge.span(table))
    return {
        "text": say(instruction(measurement), language),
        "ids": [each.thing.id for each in (*gauge.base, gauge.spot)],
        "from": start,
        "to": end,
        "line": gauge.line(table).round(4).tolist() if len(gauge.base) > 1 else None,
        "expected": round(measurement.expected, 4),
        "figures": list(measurement.figures),
        "verdicts": list(measurement.verdicts),
        "blur": measurement.blur,
    }
