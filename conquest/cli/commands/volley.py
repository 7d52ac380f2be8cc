"""`volley FILE SHOOTER TARGET`."""

from argparse import Namespace
from functools import partial

from conquest.cli.command import Answer, Command
from conquest.cli.common import add_pair, ray_data
from conquest.files import load
from conquest.picture.overlays.volley import volley_picture
from conquest.rules.volley.fire import StandFire
from conquest.rules.volley.rulings import volley
from conquest.text.reports.volley import volley_report


def _stand_data(stand: StandFire) -> dict[str, object]:
    return {
        "clear": stand.clear,
        "effective_range": stand.effective_range,
        "cover": stand.cover,
        "shots": stand.shots,
        "distance": round(stand.distance, 4),
        "covered_by": [each.thing.id for each in stand.covered_by],
        "line": ray_data(stand.ray) if stand.ray else None,
    }


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = volley(table, arguments.shooter, arguments.target)
    data = {
        "allowed": ruling.allowed,
        "shots": ruling.shots,
        "stands": [_stand_data(stand) for stand in ruling.stands],
        "close_call": ruling.close_call,
        "measure_again": [doubt.kind.value for doubt in ruling.doubts],
        "depends_on": list(ruling.depends_on),
        "arcs": [[arc.value for arc in arcs] for arcs in ruling.sight.arcs],
    }
    return Answer(volley_report(ruling), data, table, lambda: volley_picture(ruling))


COMMAND = Command("volley", partial(add_pair, "shooter"), _run, is_ruling=True)
