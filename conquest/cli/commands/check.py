"""`check FILE [--tournament]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.overlays.check import check_picture
from conquest.rules.common.ruling import not_applied
from conquest.setup.check import check_table
from conquest.text import say
from conquest.text.reports.check import check_report
from conquest.wire.setup import finding_data


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("check.argument.file"), language))
    parser.add_argument(
        "--tournament", action="store_true", help=say(Message("check.argument.tournament"), language)
    )


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    findings = check_table(table, arguments.tournament)
    data = {
        "findings": [finding_data(finding, arguments.lang) for finding in findings],
        "not_applied": list(not_applied(*table.regiments)),
    }
    return Answer(
        check_report(findings, arguments.tournament), data, table, lambda: check_picture(table, findings)
    )


COMMAND = Command("check", _add_arguments, _run, is_ruling=True)
