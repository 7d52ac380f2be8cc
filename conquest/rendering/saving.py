"""Writing a PNG or a PDF. Each is marked as ours, so that drawing it again leaves no copy of the last."""

from collections.abc import Iterable

from conquest.files.disk import AnyPath
from conquest.files.overwriting import write_output

# By the case of its letters this is a private chunk, which a program that edits the picture must drop.
PNG_CHUNK = b"cqSB"
PDF_PRODUCER = "Conquest Sandbox"


def save_drawing(path: AnyPath, data: bytes, inputs: Iterable[AnyPath] = ()) -> None:
    write_output(path, data, inputs=inputs, is_ours=_is_ours)


def _is_ours(old: bytes) -> bool:
    if old.startswith(b"\x89PNG"):
        return PNG_CHUNK in old[:64]
    # A reader that adds notes to a PDF either names itself as the producer, or appends a second end.
    return f"/Producer ({PDF_PRODUCER})".encode() in old and old.count(b"%%EOF") == 1
