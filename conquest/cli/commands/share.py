"""`share FILE [--host H] [--port N] [--view-only]`."""

import io
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from conquest.cli.command import Answer, Command
from conquest.files.disk import unused_name
from conquest.game.open_table import OpenTable
from conquest.messages.console import write
from conquest.messages.notices import listening
from conquest.model import BadInput, Language, Message
from conquest.text import Report, Tone, say

# Windows hears Ctrl+C only between waits.
_NAP = 0.25


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    def help_of(name: str) -> str:
        return say(Message(f"share.help.{name}"), language)

    parser.add_argument("file", metavar="FILE", type=Path, help=help_of("file"))
    parser.add_argument("--host", metavar="H", help=help_of("host"))
    parser.add_argument("--port", metavar="N", type=int, help=help_of("port"))
    parser.add_argument("--view-only", action="store_true", help=help_of("view_only"))


def _run(arguments: Namespace) -> Answer:
    from conquest.phone.addresses import advice, usual_host
    from conquest.phone.referee import Referee
    from conquest.phone.server import Server

    def tell(*messages: Message) -> None:
        write(sys.stderr, "\n".join(say(message, arguments.lang) for message in messages))

    def save(news: Message) -> None:
        tell(news)
        try:
            _save(work, tell)
        except BadInput as error:
            tell(*error.messages)
            raise BadInput(Message("share.not_saved")) from error

    if arguments.port is not None and not 0 <= arguments.port <= 65535:
        raise BadInput(Message("share.bad_port", port=str(arguments.port)))
    with listening() as notices:
        work = OpenTable.load(arguments.file)
    woken = threading.Event()
    referee = Referee(work, woken.set, save)
    referee.set_view_only(arguments.view_only)
    server = Server(referee, arguments.host or usual_host(), arguments.port)
    with suppress(KeyboardInterrupt), closing(server):
        write(sys.stdout, server.address)
        if sys.stderr and sys.stderr.isatty():
            code = io.StringIO()
            server.code.terminal(code, compact=True)
            write(sys.stderr, code.getvalue())
        tell(*notices, Message("share.serving"), *advice(server.host, server.port))
        while True:
            if woken.wait(_NAP):
                woken.clear()
                referee.step(work)
    if work.unsaved:
        _save(work, tell)
    report = Report(str(work.path), Message("share.stopped", changes=work.revision), Tone.PLAIN)
    return Answer(report, {"file": str(work.path), "changes": work.revision})


def _save(work: OpenTable, tell: Callable[[Message], object]) -> None:
    """A file that something else has written meanwhile is left alone."""
    assert work.path
    path = unused_name(work.path) if work.changed_on_disk else work.path
    if path != work.path:
        tell(Message("share.saved_beside", file=work.path.name, copy=path.name))
    work.save(path)


COMMAND = Command("share", _add_arguments, _run)
