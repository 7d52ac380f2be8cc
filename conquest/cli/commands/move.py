"""`move FILE REGIMENT STEP...`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.overlays.movement import move_picture
from conquest.rules.movement import move
from conquest.text import say
from conquest.text.reports.movement import move_report
from conquest.wire.rulings import ruling_data


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("sight.argument.file"), language))
    parser.add_argument("regiment", metavar="REGIMENT", help=say(Message("move.help.regiment"), language))
    parser.add_argument("steps", metavar="STEP", nargs="+", help=say(Message("move.help.steps"), language))
    for name in ("withdraw", "second"):
        parser.add_argument(
            f"--{name}", action="store_true", help=say(Message(f"move.help.{name}"), language)
        )


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = move(
        table, arguments.regiment, arguments.steps, withdraw=arguments.withdraw, second=arguments.second
    )
    return Answer(
        move_report(ruling), ruling_data(ruling, arguments.lang), table, lambda: move_picture(ruling)
    )


COMMAND = Command("move", _add_arguments, _run, is_ruling=True)
