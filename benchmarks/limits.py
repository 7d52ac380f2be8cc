"""The largest tables that a file may hold: `python -m benchmarks.limits [TABLE ...]`.

Each case runs in a process of its own, and its time is the processor's, from the start of that process.
"""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import tables
from benchmarks.frames import peak_memory
from benchmarks.record import long_game
from benchmarks.tables import TARGET, VIEWER
from conquest import files
from conquest.cli import main as command
from conquest.i18n.problems import listening
from conquest.model import Battlefield

_GROWTH, _PAUSE_MS = 12, 100
_TABLES: dict[str, Callable[[], Battlefield]] = {
    "busy": partial(tables.scattered, 120, 240, (72, 48)),
    "tenth": partial(tables.scattered, 100, 100, (316, 316)),
    "wide": partial(tables.scattered, 1000, 1000, (1000, 1000)),
    "heap": partial(tables.scattered, 1000, 1000, (72, 48)),
    "jagged": tables.jagged,
}
_COMMANDS = {
    "los": [VIEWER, TARGET],
    "volley": [TARGET, VIEWER],
    "charge": [TARGET, VIEWER],
    "check": [],
    "sheet": ["sheet.pdf"],
}
_CASES = ("open", "sight", *_COMMANDS)


def in_window(path: Path, tool: str | None) -> dict[str, float]:
    """To the first frame or, with a tool, until its verdict is shown, and until all else has come."""
    from conquest.window.tools.sight import SightTool
    from conquest.window.window import Window

    window = Window(files.load(path))
    app = window.app
    window.step([])
    if tool is None:
        return {"seconds": time.process_time()}
    app.select(VIEWER, TARGET)
    app.use(tool)
    assert isinstance(app.tool, SightTool)
    frames, seconds = [], 0.0
    while not seconds or not window.is_up_to_date:
        began = time.thread_time()
        window.step([])
        frames.append(time.thread_time() - began)
        if not seconds and app.tool.answer():
            seconds = time.process_time()
        if app.background.running:
            app.background.has_news.wait(0.5)
    return {"seconds": seconds, "all_seconds": time.process_time(), "longest_frame_ms": 1000 * max(frames)}


def run(case: str, path: Path) -> dict[str, float]:
    if case == "pause":
        from benchmarks.pauses import pauses

        with listening():
            deed, seconds = max(pauses(path).items(), key=lambda each: each[1])
        return {f"ms ({deed})": 1000 * seconds}
    if case not in _COMMANDS:
        with listening():
            return in_window(path, None if case == "open" else case)

    with contextlib.chdir(path.parent), contextlib.redirect_stdout(io.StringIO()):
        status = command([case, path.name, *_COMMANDS[case]])
    assert status == 0
    return {"seconds": time.process_time()}


def measured(case: str, path: Path) -> dict[str, float]:
    environment = {"SDL_VIDEODRIVER": "dummy", **os.environ, "CONQUEST_HOME": str(path.parent)}
    command = [sys.executable, "-m", "benchmarks.limits", "--one", case, str(path)]
    return dict(json.loads(subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[1])))


def main(names: list[str]) -> None:
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            path = Path(folder, f"{name}.yaml")
            files.save(_TABLES[name](), path)
            for case in _CASES:
                figures = measured(case, path)
                seconds[name, case] = figures["seconds"]
                said = "  ".join(f"{key} {value:.1f}" for key, value in figures.items())
                print(f"{name:<8}{case:<8}{said}", flush=True)
        files.save(long_game(), path := Path(folder, "record.yaml"))
        for name in (*names, "record"):
            (deed, longest), *_ = measured("pause", path.with_stem(name)).items()
            print(
                f"{name:<8}{'pause':<8}{'met' if longest <= _PAUSE_MS else 'missed':<8}{longest:.0f} {deed}",
                flush=True,
            )
    if {"tenth", "wide"} <= set(names):
        growth = max(seconds["wide", case] / seconds["tenth", case] for case in _CASES)
        print(f"{'growth':<16}{'met' if growth <= _GROWTH else 'missed':<8}{growth:.1f}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(run(sys.argv[2], Path(sys.argv[3])) | peak_memory()))
    else:
        main(sys.argv[1:] or list(_TABLES))
