"""`replay FILE OUT.pdf`, and `replay FILE OUT.yaml --step N`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest import files
from conquest.cli.command import Command, Reply, add_paper, helps, with_saved
from conquest.game.record.battle_report import save_battle_report
from conquest.game.record.keeping import record_of, table_at
from conquest.game.record.report import record_data, record_report
from conquest.model import BadInput, Battlefield, Language, Message
from conquest.teaching.exporting import save_step_as_lesson


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    help_of = helps("replay.help", language)
    parser.add_argument("file", metavar="FILE", type=Path, help=help_of("file"))
    parser.add_argument("out", metavar="OUT.pdf", type=Path, help=help_of("out"))
    parser.add_argument("--line", metavar="N", type=int, help=help_of("line"))
    parser.add_argument("--step", metavar="N", type=int, help=help_of("step"))
    parser.add_argument("--lesson", action="store_true", help=help_of("lesson"))
    add_paper(parser, language)


def _run(arguments: Namespace) -> Reply:
    table, out = files.load(arguments.file), arguments.out
    record = record_of(table)
    is_step = arguments.step is not None or arguments.lesson
    suffixes = (".yaml", ".yml") if is_step else (".pdf",)
    if out.suffix.lower() not in suffixes:
        raise BadInput(Message("replay.bad_out", file=str(out)))
    line = 0 if arguments.line is None else arguments.line - 1
    if not 0 <= line < len(record.lines):
        raise BadInput(Message("replay.no_line", line=arguments.line, count=len(record.lines)))
    report = record_report(table, record, line)
    report = with_saved(report, out)
    data = {"file": str(out), "pages": None, **record_data(record, line, arguments.lang)}
    if is_step:
        _save_step(arguments, table, line)
        return Reply(report, data)

    only = None if arguments.line is None else line
    pages = save_battle_report(out, table, arguments.lang, line=only, paper=arguments.paper)
    return Reply(report, data | {"pages": pages})


def _save_step(arguments: Namespace, table: Battlefield, line: int) -> None:
    steps, out = record_of(table).lines[line].steps, arguments.out
    number = len(steps) - 1 if arguments.step is None else arguments.step
    if not 0 <= number < len(steps):
        raise BadInput(Message("replay.no_step", step=number, last=len(steps) - 1))
    if arguments.lesson:
        save_step_as_lesson(out, table, line, number)
    else:
        files.save(table_at(table, steps[number]), out, keep_old=True)


COMMAND = Command("replay", _add_arguments, _run)
