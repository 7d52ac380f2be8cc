"""The command line. With no command it opens the window."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# The arrays are too small to share out, and NumPy's idle threads would spin while the program starts.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from conquest.cli.entry import main

__all__ = ["main"]
