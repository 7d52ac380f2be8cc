"""The arguments that several commands have."""

from argparse import ArgumentParser
from pathlib import Path

from conquest.model import Language, Message
from conquest.text import say


def add_pair(first: str, parser: ArgumentParser, language: Language) -> None:
    """FILE, the regiment that looks or shoots, and TARGET."""
    for name, kind in (("file", Path), (first, str), ("target", str)):
        help_ = say(Message(f"sight.argument.{name}"), language)
        parser.add_argument(name, metavar=name.upper(), type=kind, help=help_)


def add_paper(parser: ArgumentParser, language: Language) -> None:
    help_ = say(Message("sheet.help.paper"), language)
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=help_)
