"""A drag in each ruling tool, on the table with two full armies: `python -m benchmarks.tools`."""

import json
import math
import statistics
import time

import pygame

from benchmarks.timing import times
from conquest import files
from conquest.app.saving import EXAMPLES
from conquest.app.window import Window

# The regiment that is dragged, and its target.
_PAIRS = {
    "sight": ("longbows", "trolls"),
    "volley": ("longbows", "trolls"),
    "move": ("lancers",),
    "charge": ("lancers", "riders"),
}
_MOTIONS = 100
_STOPS = 10


def drag(tool: str) -> tuple[list[float], list[float], float]:
    """The time of each frame, the waits for a verdict when the pointer stops, and one copy of the screen."""
    window = Window(files.load(EXAMPLES / "two-armies.yaml"))
    app = window.app
    window.display.window.size = (1920, 1080)
    app.select(*_PAIRS[tool])
    app.use(tool)
    app.toast = None
    window.step([])
    area = app.ui.find("table")
    assert area

    def mouse(kind: int, at: tuple[float, float]) -> None:
        pixel = pygame.Vector2(app.camera.view.to_pixel(at)) + app.ui.pen.pixels(area.rect).topleft
        window.step([pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT)])

    def until_verdict(at: tuple[float, float]) -> None:
        mouse(pygame.MOUSEMOTION, at)
        while not app.answers.are_complete:
            time.sleep(0.001)
            window.step([])

    x, y = app.table.formation(app.table.regiment(_PAIRS[tool][0])).centre
    ring = [(x + 2 * math.sin(n / 16), y + 2 - 2 * math.cos(n / 16)) for n in range(4, 4 + _MOTIONS)]
    mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    frames = times(lambda at: mouse(pygame.MOUSEMOTION, at), ring)
    lags = times(until_verdict, [(across + 0.1, up) for across, up in ring[::_STOPS]])
    assert app.drag and app.tool.report() and not app.dialog
    screen = window.display.surface
    copy = screen.copy()
    return frames, lags, statistics.median(times(lambda _: screen.blit(copy), range(21)))


def measure() -> dict[str, float]:
    runs = {tool: drag(tool) for tool in _PAIRS}
    figures = {f"frame_{tool}_ms": statistics.quantiles(run[0], n=20)[-1] for tool, run in runs.items()}
    worst = max(figures.values())
    return figures | {
        "frame_p95_ms": worst,
        "verdict_lag_ms": max(statistics.median(lags) for _, lags, _ in runs.values()),
        "frame_vs_blit": worst / statistics.median(blit for _, _, blit in runs.values()),
    }


if __name__ == "__main__":
    print(json.dumps(measure()))
