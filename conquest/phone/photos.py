"""The slow work on photographs, for a worker: locating a phone's, and making the table's fit to show."""

import hashlib
import io
import json
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import shapely

from conquest.files.disk import write_making_folder
from conquest.geometry.plane import Point
from conquest.model import BadInput, Battlefield, Message, Photo, limits
from conquest.model.notes import EdgeClick
from conquest.paths import user_folder
from conquest.phone.frames import unpacked
from conquest.phone.placing import dragged, fitted
from conquest.phone.requests import FingerDrag, FingerTrace, Marked
from conquest.positions.photo.accuracy import by_edges, traced_error, two_click_error
from conquest.positions.photo.edges import seen_from
from conquest.positions.photo.locating import locate
from conquest.positions.photo.reading import MOST_MEGAPIXELS, focal_from, read_photo
from conquest.positions.photo.straightening import Laid, lay, straighten


def located(by: Photo | Marked, size: Point, upload: bytes) -> Photo:
    """Placed by the table's photo, or by taps. Only one that is placed is kept, under a name of our own."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "upload"
        path.write_bytes(upload)
        path.write_bytes(jpeg := _plain_jpeg(path))
        photo = _close_up(by, size, path) if isinstance(by, Photo) else _whole(by, size, path)
    stored_path = user_folder().absolute() / "photos" / f"{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg"
    try:
        write_making_folder(stored_path, jpeg)
    except BadInput:
        raise BadInput(Message("phone.photo.not_kept")) from None
    return replace(photo, path=str(stored_path))


def _close_up(reference: Photo, size: Point, path: Path) -> Photo:
    try:
        location = locate(Battlefield(table=size, photo=reference), path)
    except BadInput:
        raise _unreadable() from None
    if location.close_up is None:
        raise BadInput(Message("phone.photo.not_located", cause=location.refusal or ""))
    return location.close_up


def _whole(marked: Marked, size: Point, path: Path) -> Photo:
    width, height = read_photo(path).size
    clicks = (EdgeClick(edge, (round(x * width, 1), round(y * width, 1))) for edge, x, y in marked.taps)
    slip = min(round(marked.miss * width, 1), limits.SLIP[1])
    return by_edges(
        "", (width, height), focal_from(marked.focal_mm), seen_from(marked.stood, clicks), size, slip
    )


def _plain_jpeg(path: Path) -> bytes:
    """Its pixels alone, so that nothing else that was sent is stored, such as where it was taken."""
    try:
        image = read_photo(path).image
    except BadInput:
        raise BadInput(Message("phone.photo.unreadable", limit=MOST_MEGAPIXELS)) from None
    image.save(jpeg := io.BytesIO(), "JPEG", quality=93)
    return jpeg.getvalue()


def underlay(photo: Photo, size: Point) -> tuple[bytes, str]:
    """A JPEG as if from above, and in JSON its `bounds` and the `part` of it to show."""
    try:
        snapshot = read_photo(photo.path)
        laid = lay(snapshot, photo, size)
    except BadInput:
        raise _unreadable() from None
    raster = straighten(snapshot, laid)
    raster.levels[0].save(jpeg := io.BytesIO(), "JPEG", quality=80)
    part = shapely.get_coordinates(laid.part.simplify(0.02)).round(3).tolist()
    return jpeg.getvalue(), json.dumps({"bounds": raster.bounds, "part": part})


def placing_error(packed: bytes, photos: tuple[Photo, ...], gesture: FingerDrag | FingerTrace) -> float:
    """The error of a regiment that was placed on a photo, as in the window. It is 0 off the photos."""
    table = unpacked(packed)
    layers = [laid for photo in photos if (laid := _laid(photo, table.size))]
    if isinstance(gesture, FingerDrag):
        return traced_error(layers, table, dragged(table, gesture), gesture.miss)
    fit, corners = fitted(table, gesture), (gesture.left, gesture.right)
    return two_click_error(layers, table, fit, corners, gesture.miss)


@lru_cache(maxsize=8)
def _laid(photo: Photo, size: Point) -> Laid | None:
    try:
        return lay(read_photo(photo.path), photo, size)
    except BadInput:
        return None


def _unreadable() -> BadInput:
    """The true cause names a path on the computer, which is not for phones."""
    return BadInput(Message("phone.photo.table_unreadable"))
