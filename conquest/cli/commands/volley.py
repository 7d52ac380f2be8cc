"""`volley FILE SHOOTER TARGET`."""

from argparse import ArgumentParser, Namespace

from conquest.cli.command import Answer, Command
from conquest.cli.common import add_pair, with_measurement
from conquest.files import load
from conquest.messages.catalogue import say
from conquest.model import Language, Message
from conquest.picture.overlays.volley import volley_picture
from conquest.rules.attacks import volley_odds
from conquest.rules.volley.rulings import volley
from conquest.text.reports.odds import with_odds
from conquest.text.reports.volley import volley_report
from conquest.wire.rulings import ruling_data


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    add_pair("shooter", parser, language)
    parser.add_argument("--aim", action="store_true", help=say(Message("volley.help.aim"), language))


def _run(arguments: Namespace) -> Answer:
    table = load(arguments.file)
    ruling = volley(table, arguments.shooter, arguments.target, aim=arguments.aim)
    answer = Answer(
        with_odds(volley_report(ruling), volley_odds(ruling)),
        ruling_data(ruling, arguments.lang),
        table,
        lambda: volley_picture(ruling),
    )
    return with_measurement(answer, ruling, arguments.lang)


COMMAND = Command("volley", _add_arguments, _run, is_ruling=True)
