"""`los FILE VIEWER TARGET`."""

from argparse import Namespace
from functools import partial

from conquest.cli.command import Answer, Command
from conquest.cli.common import add_pair, with_measurement
from conquest.files import load
from conquest.picture.overlays.sight import sight_picture
from conquest.rules.sight.rulings import line_of_sight
from conquest.text.reports.sight import sight_report
from conquest.wire.rulings import ruling_data


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = line_of_sight(table, arguments.viewer, arguments.target)
    answer = Answer(
        sight_report(ruling), ruling_data(ruling, arguments.lang), table, lambda: sight_picture(ruling)
    )
    return with_measurement(answer, ruling, arguments.lang)


COMMAND = Command("los", partial(add_pair, "viewer"), _run, is_ruling=True)
