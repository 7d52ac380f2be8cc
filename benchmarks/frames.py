"""The real window, each run in a process of its own: `python -m benchmarks.frames usual`, and so on."""

import json
import math
import statistics
import sys
import time

from conquest.cli.entry import main

_IDLE_SECONDS = 3.0


def start() -> dict[str, float]:
    """The program as a user starts it, stopped at its first frame with the table in it."""
    from conquest.window.window import Window

    shown = {}

    def first_frame(self: Window) -> None:
        self.start()
        while self.painted is None:
            self.step(self.next_events())
        shown["at"] = time.time()

    Window.run = first_frame  # type: ignore[method-assign]
    main([])
    return shown


def drag(name: str) -> dict[str, float]:
    """The Sight tool as it opens, while first the viewer and then a hill is dragged round in a ring."""
    import pygame

    from benchmarks import tables
    from benchmarks.dragging import Mouse
    from conquest.widgets.loop import next_events
    from conquest.window.window import Window

    window = Window(getattr(tables, name)())
    app = window.app
    window.display.window.size = (1920, 1080)
    app.select(tables.VIEWER, tables.TARGET)
    app.use("sight")
    app.select()
    app.toast = None
    window.start()
    mouse = Mouse(window)
    for thing_id in (tables.VIEWER, tables.MOVED):
        x, y = app.table.outline(app.table.things[thing_id]).centroid.coords[0]
        ring = [(x + 4 * math.sin(n / 32), y + 4 - 4 * math.cos(n / 32)) for n in range(8, 208)]
        before = app.table
        mouse.send(pygame.MOUSEBUTTONDOWN, (x, y))
        mouse.sweep(ring)
        mouse.send(pygame.MOUSEBUTTONUP, ring[-1])
        assert app.table != before and app.tool.report() and not app.dialog
    figures = {
        "frame_median_ms": statistics.median(mouse.timings.frames),
        "whole_frame_ms": statistics.median(mouse.timings.renewals),
    }
    if name == "usual":
        app.autosave.write_if_due(app.open_table, now=True)
        end, used = time.monotonic() + _IDLE_SECONDS, time.process_time()
        while time.monotonic() < end:
            window.step(next_events(min(app.ui.wake_at or end, end)))
        figures["idle_cpu_percent"] = 100 * (time.process_time() - used) / _IDLE_SECONDS
    return figures | peak_memory()


def peak_memory() -> dict[str, float]:
    if sys.platform == "win32":
        return {}
    import resource

    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return {"peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit}


def photo() -> dict[str, float]:
    """The peak memory as a 120 megapixel PNG is dropped on the window."""
    import pygame

    from benchmarks.inputs import large_png
    from conquest.window.window import Window

    window = Window()
    with large_png() as path:
        window.step([pygame.Event(pygame.DROPFILE, file=str(path))])
        while window.app.background.running:
            time.sleep(0.05)
            window.step([])
    assert window.app.tool.name == "photo" and not window.app.dialog
    return peak_memory()


if __name__ == "__main__":
    job = sys.argv[1]
    print(json.dumps(drag(job) if job in ("usual", "large") else {"start": start, "photo": photo}[job]()))
