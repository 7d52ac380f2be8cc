"""`charge FILE REGIMENT TARGET [--wheel DEG]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.cli.common import with_measurement
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.overlays.charge import charge_picture
from conquest.rules.attacks import charge_odds
from conquest.rules.charge import charge
from conquest.text import say
from conquest.text.reports.charge import charge_report
from conquest.text.reports.odds import with_odds
from conquest.wire.rulings import ruling_data


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("sight.argument.file"), language))
    for name in ("regiment", "target"):
        parser.add_argument(name, metavar=name.upper(), help=say(Message(f"charge.help.{name}"), language))
    parser.add_argument(
        "--wheel", metavar="DEG", type=float, help=say(Message("charge.help.wheel"), language)
    )


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = charge(table, arguments.regiment, arguments.target, arguments.wheel)
    answer = Answer(
        with_odds(charge_report(ruling), charge_odds(ruling)),
        ruling_data(ruling, arguments.lang),
        table,
        lambda: charge_picture(ruling),
    )
    return with_measurement(answer, ruling, arguments.lang, close_calls=not arguments.json)


COMMAND = Command("charge", _add_arguments, _run, is_ruling=True)
