"""A command for each question, with its arguments made from the question's fields."""

import math
import re
import unicodedata
from argparse import ArgumentParser, Namespace
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any, get_origin

from conquest.cli.command import Command, Reply
from conquest.files import load
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield, Language, Message, Pose, Regiment
from conquest.model.limits import COORDINATE
from conquest.rulings.answering import answer
from conquest.rulings.disputes.certainty import Disputed
from conquest.rulings.march_out.question import Placement, WayOut
from conquest.rulings.question import Question, is_required

_ANSWERS = {"yes": True, "y": True, "はい": True, "no": False, "n": False, "いいえ": False}


def command_for(kind: type[Question[Any]]) -> Command:
    name = kind.command or kind.name
    if kind is WayOut:
        return Command(name, _add_march_out_arguments, _march_out, is_ruling=True)
    return Command(name, partial(_add_arguments, kind), partial(_run, kind), is_ruling=True)


def _add_arguments(kind: type[Question[Any]], parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say(Message("cli.table_file"), language))
    for field in fields(kind):
        add = partial(parser.add_argument, help=say(Message(f"{kind.name}.help.{field.name}"), language))
        if (type_ := kind.type_of(field)) is bool:
            add(f"--{field.name}", action="store_true")
        elif get_origin(type_) is tuple:
            add(field.name, metavar=field.name.upper().removesuffix("S"), nargs="+")
        elif is_required(field):
            add(field.name, metavar=field.name.upper(), type=type_)
        else:
            add(
                f"--{field.name}",
                metavar=field.metadata.get("metavar", "N"),
                type=float,
                default=field.default,
            )
    if issubclass(kind.ruling_type, Disputed):
        within, answers = (say(Message(f"dispute.help.{name}"), language) for name in ("within", "answers"))
        parser.add_argument("--within", metavar="INCHES", type=float, default=0.0, help=within)
        parser.add_argument("--answers", metavar="yes,no,…", default="", help=answers)


def _run(kind: type[Question[Any]], arguments: Namespace) -> Reply:
    given = (getattr(arguments, field.name) for field in fields(kind))
    question = kind(*(tuple(value) if isinstance(value, list) else value for value in given))
    return _reply(load(arguments.file), question, arguments)


def _reply(table: Battlefield, question: Question[Any], arguments: Namespace) -> Reply:
    result = answer(table, question)
    if isinstance(result.ruling, Disputed):
        answers = _answers(arguments.answers)
        result = result.checked(arguments.within, answers)
        if len(answers) > (used := len(result.settling.findings) if result.settling else 0):
            raise BadInput(Message("dispute.error.settled", count=used))
    return Reply(result.report, result.data(arguments.lang), table, lambda: result.picture)


def _answers(text: str) -> list[bool]:
    words = re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text).casefold())
    if unknown := next((word for word in words if word not in _ANSWERS), None):
        raise BadInput(Message("dispute.error.answer", given=unknown))
    return [_ANSWERS[word] for word in words]


def _add_march_out_arguments(parser: ArgumentParser, language: Language) -> None:
    _add_arguments(WayOut, parser, language)
    for name, shown, kind in (("at", "X,Y", str), ("facing", "DEG", str), ("files", "N", int)):
        parser.add_argument(
            f"--{name}", metavar=shown, type=kind, help=say(Message(f"march_out.help.{name}"), language)
        )


def _march_out(arguments: Namespace) -> Reply:
    """With `--at`, the question is about that one placement."""
    table = load(arguments.file)
    regiment = table.regiment(arguments.regiment)
    if arguments.at is None and (arguments.facing is not None or arguments.files is not None):
        raise BadInput(Message("march_out.error.needs_at"))
    question = (
        WayOut(regiment.id) if arguments.at is None else Placement(regiment.id, _pose(arguments, regiment))
    )
    return _reply(table, question, arguments)


def _pose(arguments: Namespace, regiment: Regiment) -> Pose:
    least, most = COORDINATE
    at = [_number(part) for part in arguments.at.split(",")]
    if len(at) != 2 or not all(least <= part <= most for part in at):
        raise BadInput(Message("march_out.error.at", given=arguments.at, least=least, most=most))
    facing = regiment.facing if arguments.facing is None else _number(arguments.facing)
    if not math.isfinite(facing):
        raise BadInput(Message("march_out.error.facing", given=arguments.facing))
    return Pose((at[0], at[1]), facing % 360, regiment.files if arguments.files is None else arguments.files)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
