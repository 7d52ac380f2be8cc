"""The arguments, with help and complaints in the user's language."""

import argparse
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from conquest.cli.command import Command
from conquest.discovery import find, modules_in
from conquest.messages.catalogue import say
from conquest.messages.console import write
from conquest.messages.errors import BadInput
from conquest.messages.language import system_language
from conquest.messages.message import LANGUAGES, Language, Message

# argparse complains in English only, so its usual complaints are recognised and said again.
_COMPLAINTS = {
    "cli.required": r"the following arguments are required: (?P<what>.*)",
    "cli.unknown": r"unrecognized arguments: (?P<what>.*)",
    "cli.needs_value": r"argument (?P<what>\S+): expected .*",
    "cli.bad_choice": r"argument (?P<what>\S+): invalid choice: (?P<value>.*) \(choose from (?P<known>.*)\)",
    "cli.bad_value": r"argument (?P<what>\S+): invalid \S+ value: (?P<value>.*)",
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
        found = ((key, re.fullmatch(pattern, message, re.DOTALL)) for key, pattern in _COMPLAINTS.items())
        complaint = next((Message(key, **match.groupdict()) for key, match in found if match), None)
        raise BadInput(
            complaint or Message("cli.other", cause=message), Message("cli.see_help", command=self.prog)
        )


class _WindowParser(_Parser):
    def format_help(self) -> str:
        """The commands are listed only now, as that imports them all."""
        listing = [f"  {name:<13}{self.said(f'command.{name}')}" for name in commands()]
        self.epilog = "\n".join([self.said("cli.commands"), *listing])
        return super().format_help()


@cache
def commands() -> dict[str, Command]:
    return {module.COMMAND.name: module.COMMAND for module in modules_in("conquest.cli.commands", "COMMAND")}


def chosen_language(words: list[str]) -> Language:
    """Found before parsing, as the parser needs it."""
    found = re.findall(r"\0--lang[\0=](en|ja)(?=\0)", "\0".join(["", *words, ""]))
    return next((language for language in LANGUAGES if [language] == found[-1:]), None) or system_language()


def parse(words: list[str], language: Language) -> argparse.Namespace:
    """`command` is None for the window."""
    first = next(
        (word for before, word in zip(["", *words], words, strict=False) if _is_plain(before, word)), None
    )
    if first and not Path(first).suffix:
        if command := find("conquest.cli.commands", "COMMAND", first):
            index = words.index(first)
            return _command_parser(command, language).parse_args(words[:index] + words[index + 1 :])
        if not Path(first).exists():
            raise BadInput(Message("cli.no_command", word=first, commands=tuple(commands())))
    return _window_parser(language).parse_args(words)


def _is_plain(before: str, word: str) -> bool:
    return not word.startswith("-") and before != "--lang"


def _window_parser(language: Language) -> _Parser:
    parser = _WindowParser(language, prog="conquest", description=say(Message("cli.about"), language))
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
