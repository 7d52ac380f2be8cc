"""`card`: the referee's card, as a PDF or as a picture for a phone."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest import files
from conquest.cli.command import Command, Reply, add_paper
from conquest.i18n.catalogue import say
from conquest.model import Language, Message
from conquest.report import Report, Section, Tone
from conquest.setup.sheet.piece_effects import piece_effects
from conquest.setup.sheet.referee_card import card_rows, save_card


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("cli.table_file"), language))
    parser.add_argument("out", metavar="OUT.pdf", type=Path, help=say(Message("referee.help.out"), language))
    add_paper(parser, language)


def _run(arguments: Namespace) -> Reply:
    table, out = files.load(arguments.file), arguments.out
    save_card(out, table, arguments.lang, arguments.paper)
    sections = (
        Section(Message("referee.things"), tuple(card_rows(table))),
        Section(Message("saving.saved", name=str(out))),
    )
    report = Report(table.name or "", Message("referee.title"), Tone.PLAIN, sections=sections)
    return Reply(report, {"file": str(out), "pieces": [effects.data for effects in piece_effects(table)]})


COMMAND = Command("card", _add_arguments, _run)
