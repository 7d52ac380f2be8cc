"""`wound FILE REGIMENT N OUT.yaml`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.cli.writing import save_work
from conquest.game.open_table import OpenTable
from conquest.messages.catalogue import say
from conquest.model import Language, Message
from conquest.rules.casualties import wound
from conquest.text.reports.casualties import wound_report
from conquest.wire.rulings import ruling_data


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    for name, shown, kind in (
        ("file", "FILE", Path),
        ("regiment", "REGIMENT", str),
        ("wounds", "N", int),
        ("out", "OUT.yaml", Path),
    ):
        parser.add_argument(name, metavar=shown, type=kind, help=say(Message(f"wound.help.{name}"), language))


def _run(arguments: Namespace) -> Answer:
    work = OpenTable.load(arguments.file)
    ruling = wound(work.table, arguments.regiment, arguments.wounds)
    work.do(ruling.edit)
    save_work(work, arguments.out, only_adds=True)
    return Answer(wound_report(ruling), ruling_data(ruling, arguments.lang))


COMMAND = Command("wound", _add_arguments, _run, updates="file")
