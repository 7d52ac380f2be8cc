"""`charge FILE REGIMENT TARGET [--wheel DEG]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Answer, Command, pose_data
from conquest.cli.common import path_data
from conquest.files import load
from conquest.model import Language, Message
from conquest.picture.overlays.charge import charge_picture
from conquest.rules.charge import charge
from conquest.text import say
from conquest.text.reports.charge import charge_report


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("sight.argument.file"), language))
    for name in ("regiment", "target"):
        parser.add_argument(name, metavar=name.upper(), help=say(Message(f"charge.help.{name}"), language))
    parser.add_argument(
        "--wheel", metavar="DEG", type=float, help=say(Message("charge.help.wheel"), language)
    )


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = charge(table, arguments.regiment, arguments.target, arguments.wheel)
    data = path_data(ruling.faults, ruling.hazards) | {
        "chance": float(ruling.chance),
        "impact": ruling.impact,
        "inspired": ruling.inspired,
        "distance": round(ruling.distance, 4),
        "roll": ruling.roll,
        "wheel": ruling.wheel,
        "better_wheel": ruling.better.wheel if ruling.better else None,
        "hindered": len(ruling.hindered.stands),
        "end": pose_data(ruling.end),
        "flush": ruling.approach.flush,
        "clash_modifier": ruling.clash_modifier,
        "arcs": [[arc.value for arc in arcs] for arcs in ruling.sight.arcs],
        "close_call": ruling.close_call,
        "depends_on": list(ruling.depends_on),
    }
    return Answer(charge_report(ruling), data, table, lambda: charge_picture(ruling))


COMMAND = Command("charge", _add_arguments, _run, is_ruling=True)
