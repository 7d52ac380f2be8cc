"""`seize FILE`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Command, Reply
from conquest.files import load
from conquest.i18n.catalogue import say
from conquest.model import Language, Message
from conquest.rulings.base.data import reasons_data
from conquest.rulings.objectives.report import zones_picture, zones_report
from conquest.rulings.objectives.rules import seize


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("cli.table_file"), language))


def _run(arguments: Namespace) -> Reply:
    rulings = seize(table := load(arguments.file))
    zones = [
        {
            "id": ruling.zone.id,
            "holder": ruling.holder,
            "close_call": ruling.close_call,
            "reasons": reasons_data(ruling.reasons, arguments.lang),
        }
        for ruling in rulings
    ]
    left_out = list(dict.fromkeys(name for ruling in rulings for name in ruling.not_applied))
    data = {"zones": zones, "not_applied": left_out}
    return Reply(zones_report(rulings), data, table, lambda: zones_picture(rulings))


COMMAND = Command("seize", _add_arguments, _run, is_ruling=True)
