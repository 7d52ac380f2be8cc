"""`python -m korsar` opens the table."""

import argparse
import sys
from collections.abc import Sequence

from conquest.i18n.catalogue import say
from conquest.i18n.system import system_language, write
from conquest.model import LANGUAGES, BadInput, Message


def main(argv: Sequence[str] | None = None) -> int:
    from korsar.table.window import Window

    language = system_language()
    parser = argparse.ArgumentParser(prog="korsar", description=say(Message("korsar.about"), language))
    parser.add_argument("--lang", choices=LANGUAGES, help=say(Message("cli.lang"), language))
    chosen = parser.parse_args(argv).lang
    try:
        Window(chosen).run()
    except BadInput as error:
        write(sys.stderr, say(error.messages, chosen or language))
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
