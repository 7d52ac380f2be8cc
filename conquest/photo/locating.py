"""A close-up finds its own place on the table."""

from collections.abc import Callable
from pathlib import Path

from conquest.files.disk import AnyPath
from conquest.model import BadInput, Battlefield, Message
from conquest.photo.location import Location
from conquest.photo.reading import read_photo


def locate(
    table: Battlefield,
    path: AnyPath,
    *,
    watch: Callable[[float], object] = float,
    warn: Callable[[Message], object] = str,
) -> Location:
    """Where this photograph lies on the table. It takes seconds, and tells `watch` the share done.
    `warn` is as for `read_photo`.

    Raises `BadInput` if the table has no photo, or if either file cannot be read.
    """
    # Here, as it brings in OpenCV, which would slow every start.
    from conquest.photo.reference import Reference

    if table.photo is None:
        raise BadInput(Message("locate.error.no_reference"))
    snapshot = read_photo(path, warn=warn)
    watch(0.1)
    reference = Reference(read_photo(table.photo.path, warn=warn), table.photo, table.size)
    return reference.locate(snapshot, str(Path(path).absolute()), watch)
