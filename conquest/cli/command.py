"""What a command is, and what it hands back."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conquest.drawing.primitives import Picture
from conquest.files.overwriting import KEPT, refuse_inputs
from conquest.game.open_table import OpenTable
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Language, Message
from conquest.report import Report, Section


@dataclass(frozen=True)
class Reply:
    """`data` is the JSON object, to which the report's reasons are added. A ruling also has a `table`
    and the `picture` to draw on it, for `--image`."""

    report: Report
    data: Mapping[str, object]
    table: Battlefield | None = None
    picture: Callable[[], Picture] = list


@dataclass(frozen=True)
class Command:
    """Its help is the catalogue key `command.<name>`. Every command gets `--json` and `--lang`, and a
    ruling gets `--image` too. `run` finds the language in `lang`, and raises `BadInput`.

    The argument `out` may not be a file that another names, except the table that the command `updates`.
    """

    name: str
    add_arguments: Callable[[ArgumentParser, Language], None]
    run: Callable[[Namespace], Reply]
    is_ruling: bool = False
    updates: str = ""
    writes_many: bool = False


def helps(prefix: str, language: Language) -> Callable[[str], str]:
    """Gives the help of each of a command's arguments, by its name."""
    return lambda name: say(Message(f"{prefix}.{name}"), language)


def with_saved(report: Report, out: Path, *notes: Message) -> Report:
    saved = Section(Message("saving.saved", name=str(out)), notes=notes)
    return replace(report, sections=(*report.sections, saved))


def add_paper(parser: ArgumentParser, language: Language) -> None:
    help_ = say(Message("sheet.help.paper"), language)
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=help_)


_OUTPUTS = ("out", "image")


def spare_inputs(command: Command, arguments: Namespace) -> None:
    """A slip in the order of the arguments must not cost the user a file."""
    outputs = {name: path for name in _OUTPUTS if (path := getattr(arguments, name, None))}
    for output, path in outputs.items():
        for name, given in vars(arguments).items():
            if name not in _OUTPUTS and (output, name) != ("out", command.updates):
                values = given if isinstance(given, list) else [given]
                refuse_inputs(path, (value for value in values if isinstance(value, Path)))


def save_work(work: OpenTable, out: Path, *, only_adds: bool = False) -> None:
    """A different table that was there is kept, unless the command `only_adds` to that very table."""
    is_update = only_adds and work.path is not None and work.path.resolve() == out.resolve()
    work.save(out, keep_old=not is_update)


def with_copies(reply: Reply, notices: Sequence[Message], *, many: bool) -> Reply:
    """In JSON `kept` is a list for a command that writes `many` files, and otherwise one path or null."""
    told = [notice for notice in notices if notice.key == KEPT]
    copies = [str(dict(notice.values)["copy"]) for notice in told]
    if many and len(told) > 1:
        told = [Message("pack.kept", count=len(copies), example=copies[0])]
    report = replace(reply.report, sections=(*reply.report.sections, *map(Section, told)))
    kept = copies if many else next(iter(copies), None)
    return replace(reply, report=report, data={**reply.data, "kept": kept})
