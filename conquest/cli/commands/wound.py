"""`wound FILE REGIMENT N OUT.yaml`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Command, Reply, save_work
from conquest.game.open_table import OpenTable
from conquest.i18n.catalogue import say
from conquest.model import Language, Message
from conquest.rulings.answering import answer
from conquest.rulings.casualties.question import Wound


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    for name, shown, kind in (
        ("file", "FILE", Path),
        ("regiment", "REGIMENT", str),
        ("wounds", "N", int),
        ("out", "OUT.yaml", Path),
    ):
        parser.add_argument(name, metavar=shown, type=kind, help=say(Message(f"wound.help.{name}"), language))


def _run(arguments: Namespace) -> Reply:
    work = OpenTable.load(arguments.file)
    result = answer(work.table, Wound(arguments.regiment, arguments.wounds))
    work.do(result.ruling.edit)
    save_work(work, arguments.out, only_adds=True)
    return Reply(result.report, result.data(arguments.lang))


COMMAND = Command("wound", _add_arguments, _run, updates="file")
