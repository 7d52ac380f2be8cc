"""The worst inputs within the limits."""

import struct
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.timing import median
from conquest.api import BadInput, loads


def misspelt_ids_ms() -> float:
    def refuse(text: str) -> None:
        with suppress(BadInput):
            loads(text)

    piece = "- {{id: forest-{0}, preset: forest, at: [1, 1], twin: forrest-{0}}}\n"
    return median(refuse, ["terrain:\n" + "".join(map(piece.format, range(1000)))] * 3)


@contextmanager
def large_png(width: int = 12640, height: int = 9480) -> Iterator[Path]:
    """Written a row at a time, so that making it does not set the peak."""
    packer, row = zlib.compressobj(1), b"\0" + b"\x46\x6e\x3c" * width
    pixels = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    chunks = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT" + pixels, b"IEND"
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "table.png")).write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
        yield path
