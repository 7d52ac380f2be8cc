"""`clash FILE ATTACKER TARGET [--inspired]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.overlays.garrison import clash_picture
from conquest.rules.attacks import clash
from conquest.text import say
from conquest.text.reports.odds import clash_report
from conquest.wire.rulings import ruling_data


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("sight.argument.file"), language))
    for name in ("attacker", "target"):
        parser.add_argument(name, metavar=name.upper(), help=say(Message(f"clash.help.{name}"), language))
    parser.add_argument("--inspired", action="store_true", help=say(Message("clash.help.inspired"), language))


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = clash(table, arguments.attacker, arguments.target, inspired=arguments.inspired)
    return Answer(
        clash_report(ruling), ruling_data(ruling, arguments.lang), table, lambda: clash_picture(ruling)
    )


COMMAND = Command("clash", _add_arguments, _run, is_ruling=True)
