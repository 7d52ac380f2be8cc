"""Photographs from the disk. Reading one is slow, and lets other threads run."""

import io
import struct
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from conquest.files.disk import AnyPath
from conquest.model import BadInput, Message

if TYPE_CHECKING:
    from PIL.Image import Image, Transpose

MOST_MEGAPIXELS = 120
# These are decoded whole, and past so many megapixels take the window over 500 MB. The first two are then
# refused. The others have always opened, so they get a warning.
_REFUSED_OVER = {"WEBP": 16, "AVIF": 25}
_HEAVY_OVER = {"HEIF": 50, "progressive": 40}

# On a 72″ table this is still about 0.02″ a pixel.
_LONGEST_KEPT = 4200
_ORIENTATION = 0x0112


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A photograph the right way up. `size` is its full size, which `image` may be reduced from."""

    image: "Image"
    size: tuple[int, int]


def read_photo(path: AnyPath, *, warn: Callable[[Message], object] = str) -> Snapshot:
    """A JPEG, PNG, HEIC, WebP or AVIF file, whatever its name ends with.

    `warn` is told at once if it will take much memory.
    """
    with _opened(path, warn) as image:
        return _upright(image, Path(path))


def bare_copy(path: AnyPath) -> tuple[bytes, str]:
    """The photo's pixels alone, upright and at full size, and the suffix for them. A PNG stays a PNG.

    It is encoded afresh, as a camera hides its place in more kinds of metadata than could be listed.
    """
    with _opened(path, str) as image:
        kind, turn = "PNG" if image.format == "PNG" else "JPEG", _turn_upright(_orientation(image))
        pixels = _in_colour(image)
        pixels = pixels if turn is None else pixels.transpose(turn)
        pixels.info = {}
        pixels.save(data := io.BytesIO(), kind, quality=95, compress_level=3)
    return data.getvalue(), ".png" if kind == "PNG" else ".jpg"


@contextmanager
def _opened(path: AnyPath, warn: Callable[[Message], object]) -> Iterator["Image"]:
    import pillow_heif
    from PIL import Image, UnidentifiedImageError

    pillow_heif.register_heif_opener()
    # Pillow warns of bad EXIF, which does no harm, and of sizes that are within our own limit.
    warnings.filterwarnings("ignore", module=r"PIL\.(Image|TiffImagePlugin|JpegImagePlugin)$")
    name = Path(path).name
    try:
        if not Path(path).is_file():
            raise BadInput(Message("photo.error.missing", file=str(path)))
        with Image.open(path, formats=("JPEG", "PNG", "WEBP", "AVIF", "HEIF")) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            _check_weight(image, name, warn)
            yield image
    except BadInput:
        raise
    except Image.DecompressionBombError as error:
        raise BadInput(Message("photo.error.too_big", file=name, limit=MOST_MEGAPIXELS)) from error
    except UnidentifiedImageError as error:
        raise BadInput(Message("photo.error.not_a_photo", file=name)) from error
    except PermissionError as error:
        raise BadInput(Message("disk.cannot_read", file=name, cause=Message("disk.forbidden"))) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error, zlib.error) as error:
        # The decoders have no one way of saying that a file is damaged.
        raise BadInput(Message("photo.error.damaged", file=name)) from error


def _check_weight(image: "Image", name: str, warn: Callable[[Message], object]) -> None:
    kind = "progressive" if image.info.get("progressive") else str(image.format)
    megapixels = image.width * image.height / 1e6
    if megapixels > (limit := _REFUSED_OVER.get(kind, MOST_MEGAPIXELS)):
        raise BadInput(Message("photo.error.too_big_of_kind", file=name, limit=limit))
    if megapixels > (limit := _HEAVY_OVER.get(kind, MOST_MEGAPIXELS)):
        warn(Message("photo.heavy", limit=limit))


def _reduced(image: "Image", path: Path) -> "Image":
    from PIL import Image

    from conquest.photo.strips import strips

    # A JPEG can be decoded straight to a fraction of its size.
    factor = -(-max(image.size) // _LONGEST_KEPT)
    image.draft("RGB", (max(image.width // factor, 1), max(image.height // factor, 1)))
    share = min(_LONGEST_KEPT / max(image.size), 1)
    width, height = (max(round(side * share), 1) for side in image.size)
    narrow, top = Image.new("RGB", (width, image.height)), 0
    for strip in strips(image, path):
        narrow.paste(_in_colour(strip).resize((width, strip.height), Image.Resampling.BILINEAR), (0, top))
        top += strip.height
    return narrow if height == narrow.height else narrow.resize((width, height), Image.Resampling.BILINEAR)


def _in_colour(image: "Image") -> "Image":
    if image.mode == "I;16":
        image = image.point(lambda level: level / 257).convert("L")
    return image.convert("RGB")


def _orientation(image: "Image") -> int:
    """Upright, if the EXIF cannot say."""
    from PIL import Image

    try:
        # A PNG's own method would decode all of it.
        return int(Image.Image.getexif(image).get(_ORIENTATION, 1))
    except (OSError, ValueError, SyntaxError, TypeError, ArithmeticError, struct.error):
        return 1


def _upright(image: "Image", path: Path) -> Snapshot:
    width, height = image.size
    small, orientation = _reduced(image, path), _orientation(image)
    if (turn := _turn_upright(orientation)) is None:
        return Snapshot(small, (width, height))
    return Snapshot(small.transpose(turn), (height, width) if orientation > 4 else (width, height))


def _turn_upright(orientation: int) -> "Transpose | None":
    from PIL import Image

    turn = Image.Transpose
    undo = {
        2: turn.FLIP_LEFT_RIGHT,
        3: turn.ROTATE_180,
        4: turn.FLIP_TOP_BOTTOM,
        5: turn.TRANSPOSE,
        6: turn.ROTATE_270,
        7: turn.TRANSVERSE,
        8: turn.ROTATE_90,
    }
    return undo.get(orientation)
