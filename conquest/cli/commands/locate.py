"""`locate FILE PHOTO`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conquest.cli.command import Command, Reply
from conquest.files import load
from conquest.i18n.catalogue import say
from conquest.model import Inches, Language, Message
from conquest.positions.photo.locating import locate
from conquest.positions.photo.location import Location
from conquest.report import Report, Tone


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    for name in ("file", "photo"):
        help_ = say(Message(f"locate.help.{name}"), language)
        parser.add_argument(name, metavar=name.upper(), type=Path, help=help_)


def _run(arguments: Namespace) -> Reply:
    location = locate(load(arguments.file), arguments.photo)
    close_up, refusal = location.close_up, location.refusal
    data = {
        "found": location.found,
        "homography": None if location.homography is None else location.homography.tolist(),
        "error": location.error,
        "close_up": close_up
        and {key: getattr(close_up, key) for key in ("corners", "size", "at", "lens", "part", "error")},
        "cause": location.cause,
        "refusal": refusal and say(refusal, arguments.lang),
    }
    return Reply(_report(location, arguments.photo.name), data)


def _report(location: Location, name: str) -> Report:
    if (close_up := location.close_up) is None:
        return Report(name, Message("locate.not_found"), Tone.BAD, location.refusal or "")
    xs, ys = zip(*close_up.part, strict=True)
    summary = Message(
        "locate.covers",
        left=Inches(min(xs)),
        right=Inches(max(xs)),
        near=Inches(min(ys)),
        far=Inches(max(ys)),
        error=Inches(close_up.error or 0),
    )
    return Report(name, Message("locate.found"), Tone.GOOD, summary)


COMMAND = Command("locate", _add_arguments, _run)
