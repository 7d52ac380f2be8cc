"""An event's layouts as table files."""

from hashlib import sha256
from pathlib import Path

from conquest import files
from conquest.files.disk import copy_beside, digest, write_making_folder
from conquest.setup.event.planning import Plan


def save_layouts(plan: Plan, folder: Path) -> tuple[list[Path], list[Path]]:
    """The files, in the order of the layouts; and the copies kept of any others that had their names."""
    digits, paths, kept = len(str(plan.event.tables)), [], []
    for layout in plan.layouts:
        path = folder / f"table-{layout.table:0{digits}}-round-{layout.round}.yaml"
        data = files.dumps(layout.battlefield).encode()
        if digest(path) not in ("", sha256(data).hexdigest()):
            kept.append(copy_beside(path))
        write_making_folder(path, data)
        paths.append(path)
    return paths, kept
