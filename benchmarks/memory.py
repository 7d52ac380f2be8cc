"""The window's memory under random use: `python -m benchmarks.memory [MINUTES]`. For Linux."""

import contextlib
import json
import os
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from random import Random

# Random copying doubles the table again and again, which would pass for a leak.
_MOST_THINGS = 80


def resident_mb() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)


def by_minute(minutes: int) -> dict[str, object]:
    window = import_module("tests.driver").Driver(size=(1366, 768), real_timing=True)
    random_use, dice = import_module("tests.random_use"), Random(1)
    sizes, acts, began = [resident_mb()], 0, time.monotonic()
    while len(sizes) <= minutes:
        acts += 1
        random_use.act(window, dice)
        if acts % 100 == 0:
            random_use.zoom(window, dice, dice.choice([-16, 8, 24]))
        elif acts % 100 == 20:
            window.app.camera.show()
            window.app.visit(window.app.home)
        while len(window.table.things) > _MOST_THINGS and window.app.runner("undo"):
            window.app.run("undo")
        if time.monotonic() > began + 60 * len(sizes):
            sizes.append(resident_mb())
    window.window.close()
    return {"acts": acts, "mb_by_minute": sizes}


def main(minutes: int = 10) -> None:
    sys.path.insert(0, str(Path(__file__).parents[1]))
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ["CONQUEST_HOME"] = folder
        print(json.dumps(by_minute(minutes)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
