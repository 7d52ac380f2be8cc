"""`march-out`: can a regiment leave its garrison, or is one placement legal?"""

import math
from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.cli.common import with_measurement
from conquest.files import load
from conquest.model import BadInput, Battlefield, Language, Message, Pose, Regiment
from conquest.model.limits import COORDINATE
from conquest.picture.overlays.march_out import march_out_picture
from conquest.rules.march_out import check_placement, guides, march_out
from conquest.text import say
from conquest.text.reports.march_out import march_out_report, placement_report
from conquest.wire.rulings import ruling_data


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    def help_of(name: str) -> str:
        return say(Message(f"march_out.help.{name}"), language)

    parser.add_argument("file", metavar="FILE", type=Path, help=help_of("file"))
    parser.add_argument("regiment", metavar="REGIMENT", help=help_of("regiment"))
    parser.add_argument("--at", metavar="X,Y", help=help_of("at"))
    parser.add_argument("--facing", metavar="DEG", help=help_of("facing"))
    parser.add_argument("--files", metavar="N", type=int, help=help_of("files"))


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    regiment = table.regiment(arguments.regiment)
    if arguments.at is not None:
        return _check(table, regiment.id, _pose(arguments, regiment), arguments.lang)
    if arguments.facing is not None or arguments.files is not None:
        raise BadInput(Message("march_out.error.needs_at"))
    return _search(table, regiment.id, arguments.lang)


def _search(table: Battlefield, regiment_id: str, language: Language) -> Answer:
    ruling = march_out(table, regiment_id)
    answer = Answer(
        march_out_report(ruling),
        ruling_data(ruling, language),
        table,
        lambda: march_out_picture(guides(table, regiment_id), ruling.example),
    )
    return with_measurement(answer, ruling, language)


def _check(table: Battlefield, regiment_id: str, pose: Pose, language: Language) -> Answer:
    ruling = check_placement(table, regiment_id, pose)
    return Answer(
        placement_report(ruling),
        ruling_data(ruling, language),
        table,
        lambda: march_out_picture(guides(table, regiment_id), ruling),
    )


def _pose(arguments: Namespace, regiment: Regiment) -> Pose:
    least, most = COORDINATE
    at = [_number(part) for part in arguments.at.split(",")]
    if len(at) != 2 or not all(least <= part <= most for part in at):
        raise BadInput(Message("march_out.error.at", given=arguments.at, least=least, most=most))
    facing = regiment.facing if arguments.facing is None else _number(arguments.facing)
    if not math.isfinite(facing):
        raise BadInput(Message("march_out.error.facing", given=arguments.facing))
    return Pose((at[0], at[1]), facing % 360, regiment.files if arguments.files is None else arguments.files)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


COMMAND = Command("march-out", _add_arguments, _run, is_ruling=True)
