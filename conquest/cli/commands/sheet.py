"""`sheet`: the agreement sheet as a PDF, or its map as a PNG."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest import files
from conquest.cli.command import Command, Reply, add_paper, with_saved
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Language, Message
from conquest.setup.agreement.report import agreement_report
from conquest.setup.agreement.rules import standing
from conquest.setup.sheet.pages import save_map, save_sheet
from conquest.setup.sheet.setting_out import placing_data, setting_out


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    helps = {name: say(Message(f"sheet.help.{name}"), language) for name in ("file", "out", "tournament")}
    parser.add_argument("file", metavar="FILE", type=Path, help=helps["file"])
    parser.add_argument("out", metavar="OUT.pdf", type=Path, help=helps["out"])
    add_paper(parser, language)
    parser.add_argument("--tournament", action="store_true", help=helps["tournament"])


def _run(arguments: Namespace) -> Reply:
    out, language = arguments.out, arguments.lang
    table = files.load(arguments.file)
    if out.suffix.lower() not in (".pdf", ".png"):
        raise BadInput(Message("sheet.bad_out", file=str(out)))
    pages = None
    if out.suffix.lower() == ".png":
        save_map(out, table, language)
    else:
        pages = save_sheet(out, table, language, arguments.paper, arguments.tournament)
    terms = standing(table)
    report = agreement_report(table, terms)
    data = {
        "file": str(out),
        "pages": pages,
        "fingerprint": terms.fingerprint,
        "agreed": terms.holds,
        "changes": [
            {"name": say(row.label, language), "text": say(row.value, language), "ids": list(row.ids)}
            for section in report.sections
            for row in section.rows
        ],
        "measurements": [placing_data(placing) for placing in setting_out(table)],
    }
    return Reply(with_saved(report, out), data)


COMMAND = Command("sheet", _add_arguments, _run)
