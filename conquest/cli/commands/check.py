"""`check FILE [--tournament]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Command, Reply
from conquest.files import load
from conquest.i18n.catalogue import say
from conquest.model import Language, Message
from conquest.rulings.base.left_out import in_any_part, not_applied
from conquest.setup.check.picture import check_picture
from conquest.setup.check.report import check_report, finding_data
from conquest.setup.check.rules import check_table


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("check.argument.file"), language))
    parser.add_argument(
        "--tournament", action="store_true", help=say(Message("check.argument.tournament"), language)
    )


def _run(arguments: Namespace) -> Reply:
    table = load(arguments.file)
    findings = check_table(table, arguments.tournament)
    data = {
        "findings": [finding_data(finding, arguments.lang) for finding in findings],
        "not_applied": list(not_applied(in_any_part(*table.regiments))),
    }
    return Reply(
        check_report(findings, arguments.tournament), data, table, lambda: check_picture(table, findings)
    )


COMMAND = Command("check", _add_arguments, _run, is_ruling=True)
