"""`los FILE VIEWER TARGET`."""

from argparse import Namespace
from functools import partial

from conquest.cli.command import Answer, Command
from conquest.cli.common import add_pair, ray_data
from conquest.files import load
from conquest.picture.overlays.sight import sight_picture
from conquest.rules.sight.rulings import line_of_sight
from conquest.text.reports.sight import sight_report


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = line_of_sight(table, arguments.viewer, arguments.target)
    data = {
        "visible": ruling.visible,
        "in_arc": ruling.in_arc,
        "rays": [ray_data(ray) for ray in ruling.rays],
        "margin": None if ruling.margin is None else round(ruling.margin, 4),
        "close_call": ruling.close_call,
        "measure_again": [doubt.kind.value for doubt in ruling.doubts],
        "depends_on": list(ruling.depends_on),
        "viewer_sizes": [size.total for size in ruling.viewer_sizes],
        "target_sizes": [size.total for size in ruling.target_sizes],
        "arcs": [[arc.value for arc in arcs] for arcs in ruling.arcs],
    }
    return Answer(sight_report(ruling), data, table, lambda: sight_picture(ruling))


COMMAND = Command("los", partial(add_pair, "viewer"), _run, is_ruling=True)
