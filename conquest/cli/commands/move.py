"""`move FILE REGIMENT STEP...`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command, pose_data
from conquest.cli.common import path_data
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.overlays.movement import move_picture
from conquest.rules.movement import move
from conquest.text import say
from conquest.text.reports.movement import move_report


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("sight.argument.file"), language))
    parser.add_argument("regiment", metavar="REGIMENT", help=say(Message("move.help.regiment"), language))
    parser.add_argument("steps", metavar="STEP", nargs="+", help=say(Message("move.help.steps"), language))


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = move(table, arguments.regiment, arguments.steps)
    data = path_data(ruling.faults, ruling.hazards) | {
        "end": pose_data(ruling.end),
        "occupies": ruling.occupies.id if ruling.occupies else None,
        "clash_modifier": ruling.clash_modifier,
        "cost": round(ruling.cost, 4),
        "allowance": ruling.allowance,
        "close_call": ruling.close_call,
        "depends_on": list(ruling.depends_on),
    }
    return Answer(move_report(ruling), data, table, lambda: move_picture(ruling))


COMMAND = Command("move", _add_arguments, _run, is_ruling=True)
