"""A photograph in strips from top to bottom, so that a large one is never copied whole.

Pillow decodes a PNG only in one piece, at four bytes a pixel. So a large one is inflated here, and given
to Pillow's decoder a few rows at a time.
"""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

_STRIP_PIXELS = 1_000_000
_WHOLE_PIXELS = 16_000_000
_BLOCK = 1 << 16
# The layouts that Pillow would hold at four bytes a pixel, and how many bytes each channel has in the file.
_DEPTHS = {"RGB": 1, "RGBA": 1, "LA": 1, "RGB;16B": 2, "RGBA;16B": 2}


def strips(image: Image.Image, path: Path) -> Iterator[Image.Image]:
    """Once they are all read, `image.info` has any EXIF that comes after the pixels."""
    width, height = image.size
    rows = max(_STRIP_PIXELS // width, 1)
    is_large_png = image.format == "PNG" and width * height > _WHOLE_PIXELS
    if is_large_png and not image.info.get("interlace") and (layout := _layout(image)) in _DEPTHS:
        yield from _png_strips(image, path, layout, rows)
    else:
        for top in range(0, height, rows):
            yield image.crop((0, top, width, min(top + rows, height)))


def _layout(image: Image.Image) -> str:
    return next((str(tile.args) for tile in getattr(image, "tile", ())), "")


def _png_strips(image: Image.Image, path: Path, layout: str, rows: int) -> Iterator[Image.Image]:
    width, height, depth = *image.size, _DEPTHS[layout]
    row_bytes = 1 + width * len(image.mode) * depth
    blocks, inflater = _pixel_data(image, path), zlib.decompressobj()
    # Rows are stored as differences from the row above, so each strip starts with that row, unfiltered.
    above = bytearray(row_bytes)
    for top in range(0, height, rows):
        count, data = 1 + min(rows, height - top), bytearray(above)
        while missing := count * row_bytes - len(data):
            block = inflater.unconsumed_tail or next(blocks, b"")
            more = inflater.decompress(block, missing)
            if not more and (inflater.eof or not block):
                raise EOFError
            data += more
        strip = Image.frombytes(image.mode, (width, count), zlib.compress(data, 0), "zip", layout)
        # Of 16 bits only the high byte is kept, and that depends only on the high bytes above it.
        above[1::depth] = strip.crop((0, count - 1, width, count)).tobytes()
        yield strip.crop((0, 1, width, count))
    for _ in blocks:
        pass


def _pixel_data(image: Image.Image, path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        file.seek(8)
        while len(head := file.read(8)) == 8:
            length, kind = struct.unpack(">I4s", head)
            end = file.tell() + length
            if kind == b"eXIf":
                image.info["exif"] = file.read(min(length, _BLOCK))
            while kind == b"IDAT" and (block := file.read(min(end - file.tell(), _BLOCK))):
                yield block
            file.seek(end + 4)
