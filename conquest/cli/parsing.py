"""The arguments, with help in the user's language."""

import argparse
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

from conquest.cli.command import Command
from conquest.cli.commands import (
    card,
    check,
    generate,
    import_army,
    locate,
    pack,
    play,
    replay,
    seize,
    share,
    sheet,
    wound,
)
from conquest.cli.commands.rulings import command_for
from conquest.i18n.catalogue import say
from conquest.i18n.message import LANGUAGES, Language, Message
from conquest.i18n.problems import BadInput
from conquest.i18n.system import system_language, write
from conquest.rulings.questions import QUESTIONS

_OTHERS = wound, seize, locate, check, generate, sheet, card, share, import_army, play, replay, pack
COMMANDS = {
    command.name: command
    for command in (*map(command_for, QUESTIONS), *(module.COMMAND for module in _OTHERS))
}
_HEADINGS = {"usage: ": "cli.usage", "positional arguments:": "cli.arguments", "options:": "cli.options"}


class _Parser(argparse.ArgumentParser):
    def __init__(self, language: Language, **options: Any) -> None:
        super().__init__(add_help=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options)
        self._language = language
        # So that `--at -1,5` is a value, not an option.
        self._negative_number_matcher = re.compile(r"^-\.?\d")
        self.add_argument("-h", "--help", action="help", help=self.said("cli.help"))
        self.add_argument("--lang", choices=LANGUAGES, help=self.said("cli.lang"))

    def said(self, key: str) -> str:
        return say(Message(key), self._language)

    def print_help(self, file: Any = None) -> None:
        text = self.format_help()
        for heading, key in _HEADINGS.items():
            text = text.replace(heading, self.said(key), 1)
        write(sys.stdout, text.rstrip())

    def error(self, message: str) -> NoReturn:
        """argparse complains in English only, so its words are quoted, and the usage shows what is wanted."""
        usage = self.format_usage().removeprefix("usage: ").strip()
        raise BadInput(Message("cli.bad_arguments", cause=message, usage=usage, command=self.prog))


def chosen_language(words: list[str]) -> Language:
    """Found before parsing, as the parser needs it."""
    given = re.findall(r"\0--lang[\0=](en|ja)(?=\0)", "\0".join(["", *words, ""]))
    return next((language for language in LANGUAGES if [language] == given[-1:]), None) or system_language()


def parse(words: list[str], language: Language) -> argparse.Namespace:
    """`command` is None for the window."""
    first = next(
        (word for before, word in zip(["", *words], words, strict=False) if _is_plain(before, word)), None
    )
    if first and not Path(first).suffix:
        if first in COMMANDS:
            index = words.index(first)
            return _command_parser(COMMANDS[first], language).parse_args(words[:index] + words[index + 1 :])
        if not Path(first).exists():
            raise BadInput(Message("cli.no_command", word=first, commands=tuple(COMMANDS)))
    return _window_parser(language).parse_args(words)


def _is_plain(before: str, word: str) -> bool:
    return not word.startswith("-") and before != "--lang"


def _window_parser(language: Language) -> _Parser:
    parser = _Parser(language, prog="conquest", description=say(Message("cli.about"), language))
    listing = [f"  {name:<13}{parser.said(f'command.{name}')}" for name in COMMANDS]
    parser.epilog = "\n".join([parser.said("cli.commands"), *listing])
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help=parser.said("cli.file"))
    parser.set_defaults(command=None)
    return parser


def _command_parser(command: Command, language: Language) -> _Parser:
    about = say(Message(f"command.{command.name}"), language)
    parser = _Parser(language, prog=f"conquest {command.name}", description=about)
    command.add_arguments(parser, language)
    parser.add_argument("--json", action="store_true", help=parser.said("cli.json"))
    if command.is_ruling:
        parser.add_argument("--image", metavar="OUT.png", type=Path, help=parser.said("cli.image"))
    parser.set_defaults(command=command)
    return parser
