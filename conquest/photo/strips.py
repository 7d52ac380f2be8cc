"""A photograph in strips from top to bottom, so that a large one is never copied whole.

Pillow decodes a PNG only in one piece, at four bytes a pixel. So a large one is inflated here, and given
to Pillow's decoder a few rows at a time.
"""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from pillow_heif import open_heif

_STRIP_PIXELS = 1_000_000
_WHOLE_PIXELS, _WHOLE_INTERLACED_PIXELS = 16_000_000, 40_000_000
_BLOCK = 1 << 16
# The layouts that Pillow would hold at four bytes a pixel, and how many bytes each channel has in the file.
_DEPTHS = {"RGB": 1, "RGBA": 1, "LA": 1, "RGB;16B": 2, "RGBA;16B": 2}
# Of an interlaced PNG: each one's first column and row, and its steps across and down.
_FIRST_PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4))


def strips(image: Image.Image, path: Path) -> Iterator[Image.Image]:
    """Once they are all read, `image.info` has any EXIF that comes after the pixels."""
    width, height = image.size
    rows, is_interlaced = max(_STRIP_PIXELS // width, 1), image.info.get("interlace")
    is_large = width * height > (_WHOLE_INTERLACED_PIXELS if is_interlaced else _WHOLE_PIXELS)
    if is_large and image.format == "PNG" and (layout := _layout(image)) in _DEPTHS and width > 1:
        png = _Inflated(image, path, layout)
        yield from png.doubled(rows) if is_interlaced else png.strips(width, height, rows)
        png.finish()
    elif is_large and image.format == "HEIF" and (heif := open_heif(path)).size == image.size:
        # Straight from the decoder's memory, of which Pillow would make a copy.
        data, stride = memoryview(heif.data), heif.stride
        for top in range(0, height, rows):
            part, size = bytes(data[top * stride : (top + rows) * stride]), (width, min(rows, height - top))
            yield Image.frombytes(heif.mode, size, part, "raw", heif.mode, stride)
    else:
        for top in range(0, height, rows):
            yield image.crop((0, top, width, min(top + rows, height)))


def _layout(image: Image.Image) -> str:
    return next((str(tile.args) for tile in getattr(image, "tile", ())), "")


class _Inflated:
    """A PNG's rows, read once from the first to the last."""

    def __init__(self, image: Image.Image, path: Path, layout: str) -> None:
        self._image, self._layout = image, layout
        self._blocks, self._inflater = _pixel_data(image, path), zlib.decompressobj()

    def strips(self, width: int, height: int, rows: int) -> Iterator[Image.Image]:
        # Rows are stored as differences from the row above, so each strip starts with that row, unfiltered.
        above = bytearray(self._row_bytes(width))
        for top in range(0, height, rows):
            count = min(rows, height - top)
            data = zlib.compress(above + self._read(count * len(above)), 0)
            strip = Image.frombytes(self._image.mode, (width, 1 + count), data, "zip", self._layout)
            # Of 16 bits only the high byte is kept, and that depends only on the high bytes above it.
            above[1 :: _DEPTHS[self._layout]] = strip.crop((0, count, width, 1 + count)).tobytes()
            yield strip.crop((0, 1, width, 1 + count))

    def doubled(self, rows: int) -> Iterator[Image.Image]:
        """An interlaced one, from its sixth pass. That is the photograph at half size, which is enough."""
        width, left = self._image.size
        for x, y, across, down in _FIRST_PASSES:
            if columns := len(range(x, width, across)):
                for _ in range(y, left, down):
                    self._read(self._row_bytes(columns))
        for strip in self.strips(width // 2, (left + 1) // 2, rows):
            yield strip.resize((width, min(2 * strip.height, left)), Image.Resampling.NEAREST)
            left -= 2 * strip.height

    def finish(self) -> None:
        for _ in self._blocks:
            pass

    def _row_bytes(self, width: int) -> int:
        return 1 + width * len(self._image.mode) * _DEPTHS[self._layout]

    def _read(self, count: int) -> bytearray:
        data = bytearray()
        while len(data) < count:
            block = self._inflater.unconsumed_tail or next(self._blocks, b"")
            more = self._inflater.decompress(block, count - len(data))
            if not more and (self._inflater.eof or not block):
                raise EOFError
            data += more
        return data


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
