"""From arguments to a command or the window, and from its outcome to an exit status.

The model, the rules and the window are imported only once the arguments have said which are needed.
"""

import gc
import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from conquest.cli.command import Answer, Command
from conquest.cli.parsing import chosen_language, parse
from conquest.messages.catalogue import say
from conquest.messages.console import write
from conquest.messages.errors import BadInput
from conquest.messages.message import Language, Message
from conquest.messages.notices import listening

if TYPE_CHECKING:
    from conquest.app.window import Window

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 whenever a ruling was made, whatever the verdict, and 2 for bad input."""
    words = list(sys.argv[1:] if argv is None else argv)
    language = chosen_language(words)
    try:
        with loading():
            arguments = parse(words, language)
        if arguments.command:
            arguments.lang = language
            _run(arguments.command, arguments)
        else:
            _window(arguments.file, arguments.lang).run()
    except BadInput as error:
        write(sys.stderr, "\n".join(say(message, language) for message in error.messages))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except SystemExit as done:  # How argparse ends after --help.
        return int(done.code or 0)
    return 0


@contextmanager
def loading() -> Iterator[None]:
    """For imports alone. What they make is here to stay, so searching it for garbage is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _run(command: Command, arguments: Namespace) -> None:
    from conquest.cli.writing import spare_inputs, with_copies
    from conquest.files.overwriting import KEPT
    from conquest.text import as_text

    def tell(notice: Message) -> None:
        # A copy that is kept is told of with the answer, or with the error.
        if notice.key != KEPT:
            write(sys.stderr, say(notice, arguments.lang))

    spare_inputs(command, arguments)
    with listening(tell) as notices:
        try:
            answer = command.run(arguments)
            if command.is_ruling and arguments.image and answer.table:
                from conquest.picture.paper.export import save_ruling

                save_ruling(arguments.image, answer.table, answer.picture(), answer.report, arguments.lang)
        except BadInput as error:
            raise BadInput(*(each for each in notices if each.key == KEPT), *error.messages) from error
    if "out" in arguments or any(notice.key == KEPT for notice in notices):
        answer = with_copies(answer, notices, many=command.writes_many)
    write(
        sys.stdout,
        _as_json(answer, arguments.lang) if arguments.json else as_text(answer.report, arguments.lang),
    )


def _as_json(answer: Answer, language: Language) -> str:
    """In ASCII, which every console and pipe passes unharmed."""
    from conquest.wire.rulings import reasons_data

    reasons = reasons_data(answer.report.reasons, language)
    return json.dumps({**answer.data, "reasons": reasons}, allow_nan=False)


def _window(path: Path | None, language: Language | None) -> "Window":
    import pygame

    # Checked before the window's modules are imported, as they would fail obscurely on the other pygame.
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(Message("error.wrong_pygame"))
    with loading():
        from conquest import files
        from conquest.app.saving import open_file
        from conquest.app.window import Window

    with listening() as notices:
        if path and (path.suffix.lower() == ".zip" or _is_lesson_or_event(path)):
            window = Window(language=language)
            open_file(window.app, path)
        else:
            window = Window(files.load(path) if path else None, path, language)
    window.app.notice(*notices)
    return window


def _is_lesson_or_event(path: Path) -> bool:
    from conquest.files.event import is_event
    from conquest.files.teaching.lessons import is_lesson

    return is_lesson(path) or is_event(path)
