"""What several commands have in common."""

from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

from conquest.cli.command import Answer
from conquest.model import Language, Message
from conquest.picture.overlays.errors import gauge_picture
from conquest.rules.certainty.deciding import closeness
from conquest.rules.certainty.suspects import Measurable
from conquest.text import say
from conquest.text.reports.close_calls import with_measurement_first
from conquest.wire.measurements import measurement_data


def add_pair(first: str, parser: ArgumentParser, language: Language) -> None:
    """FILE, the regiment that looks or shoots, and TARGET."""
    for name, kind in (("file", Path), (first, str), ("target", str)):
        help_ = say(Message(f"sight.argument.{name}"), language)
        parser.add_argument(name, metavar=name.upper(), type=kind, help=help_)


def add_paper(parser: ArgumentParser, language: Language) -> None:
    help_ = say(Message("sheet.help.paper"), language)
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=help_)


def with_measurement(
    answer: Answer, ruling: Measurable, language: Language, *, close_calls: bool = True
) -> Answer:
    """The answer with how sure it is, and the measurement that would decide it."""
    found = closeness(ruling, close_calls=close_calls)
    report = with_measurement_first(answer.report, ruling, found)
    if (measurement := found.measurement) is None:
        return replace(answer, report=report, data={**answer.data, "measurement": None})
    return replace(
        answer,
        report=report,
        data={**answer.data, "measurement": measurement_data(measurement, language)},
        picture=lambda: answer.picture() + gauge_picture(ruling.before, measurement.gauge),
    )
