"""`pack EVENT.yaml OUT.pdf [--tables DIR]`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from conquest.cli.command import Command, Reply, add_paper, with_saved
from conquest.events.file import load_event
from conquest.events.pack import save_pack
from conquest.events.planning import plan_event, save_layouts
from conquest.events.report import plan_data, plan_report
from conquest.i18n.catalogue import say
from conquest.i18n.system import write
from conquest.model import BadInput, Language, Message

# Progress is told in steps of this many percent.
_STRIDE = 20


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    helps = {name: say(Message(f"pack.help.{name}"), language) for name in ("event", "out", "tables")}
    parser.add_argument("event", metavar="EVENT.yaml", type=Path, help=helps["event"])
    parser.add_argument("out", metavar="OUT.pdf", type=Path, help=helps["out"])
    parser.add_argument("--tables", metavar="DIR", type=Path, help=helps["tables"])
    add_paper(parser, language)


def _run(arguments: Namespace) -> Reply:
    event, out, language = load_event(arguments.event), arguments.out, arguments.lang
    if out.suffix.lower() != ".pdf":
        raise BadInput(Message("pack.bad_out", file=str(out)))
    plan = plan_event(event, _telling("pack.laying", language))
    # The tables first, as the pack may be bound for their new folder.
    paths = save_layouts(plan, arguments.tables) if arguments.tables else []
    pages = save_pack(out, plan, language, paper=arguments.paper, progress=_telling("pack.drawing", language))
    notes = [Message("pack.layouts", count=len(paths), folder=str(arguments.tables))] if paths else []
    report = plan_report(plan)
    data = {"file": str(out), "pages": pages, **plan_data(plan, paths)}
    return Reply(with_saved(report, out, *notes), data)


def _telling(key: str, language: Language) -> Callable[[float], None]:
    """Prints progress on standard error, so that standard output holds only the answer."""
    told = set()

    def tell(share: float) -> None:
        if (percent := int(share * 100) // _STRIDE * _STRIDE) not in told:
            told.add(percent)
            write(sys.stderr, say(Message(key, percent=percent), language))

    return tell


COMMAND = Command("pack", _add_arguments, _run, writes_many=True)
