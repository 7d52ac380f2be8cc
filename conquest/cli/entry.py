"""From arguments to a command or the window, and from its outcome to an exit status."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from conquest.cli.command import Command, Reply, spare_inputs, with_copies
from conquest.cli.parsing import chosen_language, parse
from conquest.files.overwriting import KEPT
from conquest.i18n.catalogue import say
from conquest.i18n.message import Language, Message
from conquest.i18n.problems import BadInput, listening
from conquest.i18n.system import write
from conquest.positions.export import save_ruling
from conquest.report import as_text
from conquest.rulings.base.data import reasons_data

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 whenever a ruling was made, whatever the verdict, and 2 for bad input."""
    words = list(sys.argv[1:] if argv is None else argv)
    language = chosen_language(words)
    try:
        arguments = parse(words, language)
        if arguments.command:
            arguments.lang = language
            _run(arguments.command, arguments)
        else:
            _run_window(arguments.file, arguments.lang)
    except BadInput as error:
        write(sys.stderr, "\n".join(say(message, language) for message in error.messages))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except SystemExit as done:  # How argparse ends after --help.
        return int(done.code or 0)
    return 0


def _run(command: Command, arguments: Namespace) -> None:
    def tell(notice: Message) -> None:
        # The notice of a backup copy is printed later, with the reply or the error.
        if notice.key != KEPT:
            write(sys.stderr, say(notice, arguments.lang))

    spare_inputs(command, arguments)
    with listening(tell) as notices:
        try:
            reply = command.run(arguments)
            if command.is_ruling and arguments.image and reply.table:
                save_ruling(arguments.image, reply.table, reply.picture(), reply.report, arguments.lang)
        except BadInput as error:
            raise BadInput(*(notice for notice in notices if notice.key == KEPT), *error.messages) from error
    if "out" in arguments or any(notice.key == KEPT for notice in notices):
        reply = with_copies(reply, notices, many=command.writes_many)
    write(
        sys.stdout,
        _as_json(reply, arguments.lang) if arguments.json else as_text(reply.report, arguments.lang),
    )


def _as_json(reply: Reply, language: Language) -> str:
    """In ASCII, which every console and pipe passes unharmed."""
    return json.dumps(
        {**reply.data, "reasons": reasons_data(reply.report.reasons, language)}, allow_nan=False
    )


def _run_window(path: Path | None, language: Language | None) -> None:
    """pygame is imported only here, so that commands need not wait for it."""
    import pygame

    # Checked before the window's modules are imported, as they would fail obscurely on the other pygame.
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(Message("error.wrong_pygame"))
    from conquest.window.window import window_on

    window_on(path, language).run()
