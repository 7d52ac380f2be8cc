"""A close-up finds its own place on the table."""

from pathlib import Path

from conquest.cancelling import report_progress
from conquest.files.disk import AnyPath
from conquest.model import BadInput, Battlefield, Message
from conquest.positions.photo.location import Location
from conquest.positions.photo.reading import read_photo


def locate(table: Battlefield, path: AnyPath) -> Location:
    """Where this photograph lies on the table. It takes seconds.

    Raises `BadInput` if the table has no photo, or if either file cannot be read.
    """
    # Here, as it brings in OpenCV, which would slow every start.
    from conquest.positions.photo.reference import ReferencePhoto

    if table.photo is None:
        raise BadInput(Message("locate.error.no_reference"))
    snapshot = read_photo(path)
    report_progress(0.1)
    reference = ReferencePhoto(read_photo(table.photo.path), table.photo, table.size)
    return reference.locate(snapshot, str(Path(path).absolute()))
