"""A drag in each ruling tool, on the table with two full armies: `python -m benchmarks.tools`."""

import json
import math
import statistics
import sys
from collections.abc import Iterable
from itertools import count, islice

import pygame

from benchmarks.dragging import Mouse, Timings
from benchmarks.timing import times
from conquest import files
from conquest.window.saving import EXAMPLES
from conquest.window.window import Window

# The regiment that is dragged, and its target.
_PAIRS = {
    "sight": ("longbows", "trolls"),
    "volley": ("longbows", "trolls"),
    "move": ("lancers",),
    "charge": ("lancers", "riders"),
}
# Movements between two stops. They differ, or every stop would come at the same moment of a whole frame.
_SWEEPS = range(15, 36)


def drag(tool: str) -> tuple[Timings, float]:
    """The drag's timings, and that of one copy of the screen."""
    window = Window(files.load(EXAMPLES / "two-armies.yaml"))
    app = window.app
    window.display.window.size = (1920, 1080)
    app.select(*_PAIRS[tool])
    app.use(tool)
    app.toast = None
    window.start()
    mouse = Mouse(window)
    x, y = app.table.formation(app.table.regiment(_PAIRS[tool][0])).centre
    mouse.send(pygame.MOUSEBUTTONDOWN, (x, y))
    ring = ((x + 2 * math.sin(n / 16), y + 2 - 2 * math.cos(n / 16)) for n in count(4))
    for motions in _SWEEPS:
        mouse.sweep(list(islice(ring, motions)))
    assert app.drag and app.tool.report() and not app.dialog
    screen = window.display.surface
    copy = screen.copy()
    blit = statistics.median(times(lambda _: screen.blit(copy), range(21)))
    window.close()
    return mouse.timings, blit


def measure(tools: Iterable[str] = _PAIRS) -> dict[str, float]:
    runs = {tool: drag(tool) for tool in tools}
    frames = {
        f"frame_{tool}_ms": statistics.quantiles(run.frames, n=20)[-1] for tool, (run, _) in runs.items()
    }
    lags = {f"lag_{tool}_ms": statistics.median(run.lags) for tool, (run, _) in runs.items()}
    return (
        frames
        | lags
        | {
            "frame_p95_ms": max(frames.values()),
            "verdict_lag_ms": max(lags.values()),
            "verdict_lag_worst_ms": max(lag for run, _ in runs.values() for lag in run.lags),
            "picture_lag_ms": max(statistics.median(run.picture_lags) for run, _ in runs.values()),
            "verdict_every_ms": max(statistics.median(run.renewals) for run, _ in runs.values()),
            "frame_vs_blit": max(frames.values()) / statistics.median(blit for _, blit in runs.values()),
        }
    )


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1:] or _PAIRS)))
