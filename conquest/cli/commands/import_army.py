"""`import-army`: an army list into a table's tray."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from conquest.armies.answers import Answers
from conquest.armies.editing import disbanding
from conquest.armies.importing import import_army, is_imported
from conquest.armies.listed import ArmyList
from conquest.armies.lists import load_armies, only
from conquest.armies.profiles import load_profiles, name_key
from conquest.armies.report import arrival_data, import_report
from conquest.cli.command import Command, Reply, helps, save_work
from conquest.files.yaml.spellings import hint, meaning
from conquest.game.open_table import OpenTable
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield, Language, Message, Name, RegimentType, Side
from conquest.terms import term


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    help_of = helps("army.help", language)
    sides = [side.value for side in Side]
    parser.add_argument("list", metavar="LIST", type=Path, help=help_of("list"))
    parser.add_argument("out", metavar="OUT.yaml", type=Path, help=help_of("out"))
    parser.add_argument("--side", required=True, type=meaning, choices=sides, help=help_of("side"))
    parser.add_argument(
        "--profiles", metavar="PATH", type=Path, action="append", default=[], help=help_of("profiles")
    )
    parser.add_argument("--into", metavar="FILE", type=Path, help=help_of("into"))
    parser.add_argument("--type", metavar="NAME=TYPE", action="append", default=[], help=help_of("type"))
    parser.add_argument("--which", metavar="N", type=int, help=help_of("which"))
    parser.add_argument("--replace", action="store_true", help=help_of("replace"))


def _run(arguments: Namespace) -> Reply:
    army = _chosen(load_armies(arguments.list), arguments)
    profiles = load_profiles(*arguments.profiles)
    blank = Battlefield(name=Name.plain(army.name) if army.name else None)
    work = OpenTable.load(arguments.into) if arguments.into else OpenTable(blank)
    answers = Answers.load()
    for given in arguments.type:
        answers = answers.with_type(*_answer(given, army))
    side = Side(arguments.side)
    if arguments.replace:
        work.do(disbanding(work.table, side))
    again = [Message("army.again", side=term(side))] * is_imported(work.table, army, side)
    done = import_army(work.table, army, side, profiles, answers)
    done = replace(done, problems=(*again, *done.problems))
    if arguments.type:
        answers.store()
    work.do(done.edit)
    data = {
        "name": army.name or None,
        "faction": done.army.faction or None,
        "to_confirm": army.is_typed,
        "unused": [{"unit": one.unit, "text": one.text} for one in army.unused],
        "regiments": [arrival_data(done.table, arrival) for arrival in done.arrivals],
        "characters": [{"name": character.name.en, "joins": host} for character, host in done.characters],
        "skipped": [
            {"line": skipped.line, "text": skipped.text, "cause": skipped.cause} for skipped in army.skipped
        ],
        "problems": [say(problem, arguments.lang) for problem in done.problems],
    }
    save_work(work, arguments.out, only_adds=not arguments.replace)
    return Reply(import_report(done, Message("army.advice")), data)


def _chosen(armies: tuple[ArmyList, ...], arguments: Namespace) -> ArmyList:
    if arguments.which is None:
        return only(armies, str(arguments.list))
    if not 1 <= arguments.which <= len(armies):
        raise BadInput(Message("army.no_such_list", file=str(arguments.list), count=len(armies)))
    return armies[int(arguments.which) - 1]


def _answer(given: str, army: ArmyList) -> tuple[str, RegimentType]:
    name, _, word = given.rpartition("=")
    if meaning(word) not in list(RegimentType) or not name:
        raise BadInput(Message("army.bad_type", given=given, types=", ".join(RegimentType)))
    names = dict.fromkeys(listed.name for listed in army.entries)
    if name_key(name) not in map(name_key, names):
        raise BadInput(Message("army.not_listed", name=name, hint=hint(name, names)))
    return name, RegimentType(meaning(word))


COMMAND = Command("import-army", _add_arguments, _run, updates="into")
