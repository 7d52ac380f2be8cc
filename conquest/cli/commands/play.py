"""`play FILE OUT.yaml --seed N`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Command, Reply, helps, save_work, with_saved
from conquest.files import load
from conquest.files.yaml import scalars
from conquest.files.yaml.reading import read_value
from conquest.game.computer.players import at_random, computer, played
from conquest.game.record.keeping import record_of
from conquest.game.record.report import record_report
from conquest.game.record.story import activations
from conquest.game.turns.playing import game_of
from conquest.model import BadInput, Language, Message, Side, limits


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    help_of = helps("play.help", language)
    parser.add_argument("file", metavar="FILE", type=Path, help=help_of("file"))
    parser.add_argument("out", metavar="OUT.yaml", type=Path, help=help_of("out"))
    parser.add_argument("--seed", metavar="N", default="1", help=help_of("seed"))
    for side in Side:
        kinds = ("computer", "random")
        parser.add_argument(
            f"--{side}", type=str.lower, choices=kinds, default=kinds[0], help=help_of("side")
        )
    parser.add_argument("--rounds", metavar="N", help=help_of("rounds"))


def _run(arguments: Namespace) -> Reply:
    out = arguments.out
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise BadInput(Message("play.bad_out", file=str(out)))
    seed = read_value(arguments.seed, "--seed", scalars.whole(limits.SEED))
    rounds = arguments.rounds and read_value(arguments.rounds, "--rounds", scalars.whole(limits.ROUND))
    random = at_random(seed)
    players = {side: random if getattr(arguments, side) == "random" else computer for side in Side}
    work = played(load(arguments.file), players, seed, rounds)
    save_work(work, out)
    game, record = game_of(work.table), record_of(work.table)
    line = record.place[0]
    data = {
        "file": str(out),
        "winner": game.leader,
        "score": {side: game.score(side) for side in Side},
        "activations": [
            {"round": number, "side": event.side, "regiment": event.regiment, "actions": actions}
            for number, event, actions in activations(record, line)
        ],
    }
    report = record_report(work.table, record, line)
    return Reply(with_saved(report, out), data)


COMMAND = Command("play", _add_arguments, _run)
