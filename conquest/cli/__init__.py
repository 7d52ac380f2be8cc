"""The command line. With no command it opens the window."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from conquest.cli.entry import main

__all__ = ["main"]
