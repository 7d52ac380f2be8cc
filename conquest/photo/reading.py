"""Photographs from the disk. Reading one is slow, and lets other threads run."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from conquest.files.disk import AnyPath
from conquest.model import BadInput, Message

if TYPE_CHECKING:
    from PIL.Image import Image

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif")
MOST_MEGAPIXELS = 120

# On a 72″ table this is still about 0.02″ a pixel.
_LONGEST_KEPT = 4200
_ORIENTATION = 0x0112


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A photograph the right way up. `size` is its full size, which `image` may be reduced from."""

    image: "Image"
    size: tuple[int, int]


def read_photo(path: AnyPath) -> Snapshot:
    """A JPEG, PNG or HEIC file, whatever its name ends with."""
    import pillow_heif
    from PIL import Image, UnidentifiedImageError

    pillow_heif.register_heif_opener()
    name = Path(path).name
    try:
        if not Path(path).is_file():
            raise BadInput(Message("photo.error.missing", file=str(path)))
        with Image.open(path, formats=("JPEG", "PNG", "HEIF")) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            return _upright(image)
    except BadInput:
        raise
    except Image.DecompressionBombError as error:
        raise BadInput(Message("photo.error.too_big", file=name, limit=MOST_MEGAPIXELS)) from error
    except UnidentifiedImageError as error:
        raise BadInput(Message("photo.error.not_a_photo", file=name)) from error
    except PermissionError as error:
        raise BadInput(Message("disk.cannot_read", file=name, cause=Message("disk.forbidden"))) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        # The decoders have no one way of saying that a file is damaged.
        raise BadInput(Message("photo.error.damaged", file=name)) from error


def _upright(image: "Image") -> Snapshot:
    from PIL import Image

    width, height = image.size
    orientation = image.getexif().get(_ORIENTATION)
    # A JPEG can be decoded straight to a fraction of its size.
    factor = -(-max(width, height) // _LONGEST_KEPT)
    image.draft("RGB", (max(width // factor, 1), max(height // factor, 1)))
    if image.mode == "I;16":
        image = image.point(lambda level: level / 257).convert("L")
    small = image.convert("RGB")
    small.thumbnail((_LONGEST_KEPT, _LONGEST_KEPT), Image.Resampling.BILINEAR)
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
    if orientation not in undo:
        return Snapshot(small, (width, height))
    return Snapshot(
        small.transpose(undo[orientation]), (height, width) if orientation > 4 else (width, height)
    )
