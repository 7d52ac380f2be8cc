"""`check FILE [--tournament]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.layout import check_picture
from conquest.rules.layout import Finding, check_table
from conquest.text import say
from conquest.text.layout import check_report


def finding_data(finding: Finding, language: Language) -> dict[str, object]:
    return {
        "code": finding.code,
        "level": finding.level.value,
        "ids": list(finding.ids),
        "rule": finding.reason.rule,
        "text": say(finding.reason.message, language),
        "length": round(finding.length.value, 4) if finding.length else None,
    }


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("check.argument.file"), language))
    parser.add_argument(
        "--tournament", action="store_true", help=say(Message("check.argument.tournament"), language)
    )


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    findings = check_table(table, arguments.tournament)
    data = {"findings": [finding_data(finding, arguments.lang) for finding in findings]}
    return Answer(
        check_report(findings, arguments.tournament), data, table, lambda: check_picture(table, findings)
    )


COMMAND = Command("check", _add_arguments, _run, is_ruling=True)
