"""Photographs from the disk. Reading one is slow, and lets other threads run."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from conquest.files.disk import AnyPath
from conquest.model import BadInput, Message, limits

if TYPE_CHECKING:
    from PIL.Image import Image, Transpose

MOST_MEGAPIXELS = 120

# The longest side, in pixels, that a photo is reduced to. On a 72″ table that is about 0.02″ a pixel.
_LONGEST_KEPT = 4200
_ORIENTATION, _EXIF, _FOCAL_35MM = 0x0112, 0x8769, 0xA405
_HALF_DIAGONAL_35MM = 21.63


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A photograph the right way up. `size` is its full size, which `image` may be reduced from.

    `focal` is the focal length that its file gives, in half diagonals.
    """

    image: "Image"
    size: tuple[int, int]
    focal: float | None = None


def read_photo(path: AnyPath) -> Snapshot:
    """A JPEG, PNG, HEIC, WebP or AVIF file, whatever its name ends with."""
    with _opened(path) as image:
        return _upright(image)


def bare_copy(path: AnyPath) -> tuple[bytes, str]:
    """The photo's pixels alone, upright and at full size, and the suffix for them. A PNG stays a PNG.

    It is encoded afresh, as a camera hides its place in more kinds of metadata than could be listed.
    """
    with _opened(path) as image:
        kind, turn = "PNG" if image.format == "PNG" else "JPEG", _turn_upright(_exif(image)[0])
        pixels = _in_colour(image)
        pixels = pixels if turn is None else pixels.transpose(turn)
        pixels.info = {}
        pixels.save(data := io.BytesIO(), kind, quality=95, compress_level=3)
    return data.getvalue(), ".png" if kind == "PNG" else ".jpg"


@contextmanager
def _opened(path: AnyPath) -> Iterator["Image"]:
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


def _reduced(image: "Image") -> "Image":
    from PIL import Image

    # A JPEG can be decoded straight to a fraction of its size.
    factor = -(-max(image.size) // _LONGEST_KEPT)
    image.draft("RGB", (max(image.width // factor, 1), max(image.height // factor, 1)))
    share = min(_LONGEST_KEPT / max(image.size), 1)
    width, height = (max(round(side * share), 1) for side in image.size)
    reduced = _in_colour(image).resize((width, height), Image.Resampling.BILINEAR)
    # Pillow would write the original's comments into any file that is saved from this.
    reduced.info = {}
    return reduced


def _in_colour(image: "Image") -> "Image":
    if image.mode == "I;16":
        image = image.point(lambda level: level / 257).convert("L")
    return image if image.mode == "RGB" else image.convert("RGB")


def focal_from(millimetres: float) -> float | None:
    """From its equivalent on 35 mm film. None unless a camera could have it."""
    focal = round(millimetres / _HALF_DIAGONAL_35MM, 3)
    return focal if limits.FOCAL[0] <= focal <= limits.FOCAL[1] else None


def _exif(image: "Image") -> tuple[int, float | None]:
    """Its orientation and focal length. Upright and unknown, if the EXIF cannot say."""
    from PIL import Image

    try:
        # Call the base class: the PNG plugin's own `getexif` would decode the whole image.
        exif = Image.Image.getexif(image)
        return int(exif.get(_ORIENTATION, 1)), focal_from(float(exif.get_ifd(_EXIF).get(_FOCAL_35MM, 0)))
    except (OSError, ValueError, SyntaxError, TypeError, ArithmeticError, struct.error):
        return 1, None


def _upright(image: "Image") -> Snapshot:
    width, height = image.size
    small, (orientation, focal) = _reduced(image), _exif(image)
    if (turn := _turn_upright(orientation)) is None:
        return Snapshot(small, (width, height), focal)
    return Snapshot(small.transpose(turn), (height, width) if orientation > 4 else (width, height), focal)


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
