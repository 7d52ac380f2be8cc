"""`move FILE REGIMENT STEP...`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from conquest.cli.command import Answer, Command, pose_data
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.movement import move_picture
from conquest.rules.movement import Fault, Hazard, move, total_wounds
from conquest.rules.movement.hazards import Chances
from conquest.text import say
from conquest.text.movement import move_report


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("sight.argument.file"), language))
    parser.add_argument("regiment", metavar="REGIMENT", help=say(Message("move.help.regiment"), language))
    parser.add_argument("steps", metavar="STEP", nargs="+", help=say(Message("move.help.steps"), language))


def path_data(faults: Sequence[Fault], hazards: Sequence[Hazard]) -> dict[str, object]:
    """The keys that a March and a charge share."""
    return {
        "legal": not faults,
        "faults": list(dict.fromkeys(fault.code for fault in faults)),
        "fault_details": [{"code": fault.code, "ids": list(fault.reason.ids)} for fault in faults],
        "hazards": [
            {
                "piece": hazard.piece.id,
                "dice": hazard.dice,
                "wounds": _chances_data(hazard.wounds),
                "keyword": hazard.keyword.value,
                "stands": [stand + 1 for stand in hazard.stands],
            }
            for hazard in hazards
        ],
        "wounds": _chances_data(total_wounds(hazards)),
    }


def _chances_data(chances: Chances) -> dict[str, float]:
    return {str(count): float(chance) for count, chance in chances.items()}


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
