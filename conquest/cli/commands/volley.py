"""`volley FILE SHOOTER TARGET`."""

from argparse import Namespace
from functools import partial

from conquest.cli.command import Answer, Command
from conquest.cli.common import add_pair
from conquest.files import load
from conquest.picture.overlays.volley import volley_picture
from conquest.rules.volley.rulings import volley
from conquest.text.reports.volley import volley_report
from conquest.wire.rulings import ruling_data


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = volley(table, arguments.shooter, arguments.target)
    return Answer(
        volley_report(ruling), ruling_data(ruling, arguments.lang), table, lambda: volley_picture(ruling)
    )


COMMAND = Command("volley", partial(add_pair, "shooter"), _run, is_ruling=True)
