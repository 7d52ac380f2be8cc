"""Writing text that survives any console or pipe."""

import io
import re
from contextlib import suppress
from typing import TextIO

# For an encoding such as Shift_JIS, which has Japanese but not all our signs.
_PLAIN_SIGNS = str.maketrans(
    {"″": '"', "→": "->", "–": "-", "—": "-", "−": "-", "·": "-", "✓": "+", "…": "..."}
)
# A terminal would obey these, or reorder the line by them.
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """With the control characters of users' names spelt out, as in `\\x1b`."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def write(stream: TextIO | None, text: str) -> None:
    """In the stream's own encoding if that can hold the text, and in UTF-8 if not."""
    if stream is None:  # pythonw has no console.
        return
    encoding, text = stream.encoding or "utf-8", harmless(text)
    fitting = next((form for form in (text, text.translate(_PLAIN_SIGNS)) if _fits(form, encoding)), None)
    if fitting is None and isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with suppress(BrokenPipeError):
        print(fitting or text, file=stream, flush=True)


def _fits(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
