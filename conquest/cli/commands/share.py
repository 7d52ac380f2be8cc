"""`share FILE [--host H] [--port N] [--view-only]`."""

import io
import sys
import threading
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from pathlib import Path

from conquest.cli.command import Command, Reply, helps
from conquest.i18n.catalogue import say
from conquest.i18n.problems import listening
from conquest.i18n.system import write
from conquest.model import BadInput, Language, Message
from conquest.report import Report, Tone

# Seconds between looks at the file. Windows also hears Ctrl+C only between waits.
_NAP = 0.25


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    help_of = helps("share.help", language)
    parser.add_argument("file", metavar="FILE", type=Path, help=help_of("file"))
    parser.add_argument("--host", metavar="H", help=help_of("host"))
    parser.add_argument("--port", metavar="N", type=int, help=help_of("port"))
    parser.add_argument("--view-only", action="store_true", help=help_of("view_only"))


def _run(arguments: Namespace) -> Reply:
    from conquest.phone.addresses import advice
    from conquest.phone.server import Server
    from conquest.phone.shared_file import SharedFile

    def tell(*messages: Message) -> None:
        write(sys.stderr, "\n".join(say(message, arguments.lang) for message in messages))

    if arguments.port is not None and not 0 <= arguments.port <= 65535:
        raise BadInput(Message("share.bad_port", port=str(arguments.port)))
    woken = threading.Event()
    with listening() as notices:
        shared = SharedFile(arguments.file, woken.set)
    shared.change_queue.set_view_only(arguments.view_only)
    server = Server(shared.change_queue, arguments.host, arguments.port)
    with suppress(KeyboardInterrupt), closing(server):
        write(sys.stdout, server.address)
        if sys.stderr and sys.stderr.isatty():
            code = io.StringIO()
            server.code.terminal(code, compact=True)
            write(sys.stderr, code.getvalue())
        tell(*notices, Message("share.serving"), *advice(server.host, server.port))
        while True:
            woken.wait(_NAP)
            woken.clear()
            with listening(tell):
                shared.step()
    if shared.work.unsaved:
        shared.save()
    report = Report(str(shared.path), Message("share.stopped", changes=shared.changes), Tone.PLAIN)
    return Reply(report, {"file": str(shared.path), "changes": shared.changes})


COMMAND = Command("share", _add_arguments, _run)
