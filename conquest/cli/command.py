"""What a command is, and what it hands back."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from conquest.drawing.primitives import Picture
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Language, Message
from conquest.report import Report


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


def add_paper(parser: ArgumentParser, language: Language) -> None:
    help_ = say(Message("sheet.help.paper"), language)
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=help_)
