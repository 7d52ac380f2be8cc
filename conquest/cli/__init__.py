"""The command line. With no command it opens the window."""

import gc
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# The arrays are too small to share out, and NumPy's idle threads would spin while the program starts.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Starting makes many objects and little garbage. At its default pace the collector takes a tenth of a second.
gc.set_threshold(20_000)

from conquest.cli.entry import main  # noqa: E402

__all__ = ["main"]
