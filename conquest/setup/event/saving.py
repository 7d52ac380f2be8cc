"""An event's layouts as table files."""

from pathlib import Path

from conquest import files
from conquest.files.disk import make_folder_for
from conquest.files.overwriting import write_output
from conquest.setup.event.planning import Plan


def save_layouts(plan: Plan, folder: Path) -> list[Path]:
    """Returns the files, in the order of the layouts."""
    digits, paths = len(str(plan.event.tables)), []
    for layout in plan.layouts:
        path = folder / f"table-{layout.table:0{digits}}-round-{layout.round}.yaml"
        make_folder_for(path)
        write_output(path, files.dumps(layout.battlefield).encode())
        paths.append(path)
    return paths
