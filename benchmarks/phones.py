"""Eight phones on loopback, tapping while the window is dragged in: `python -m benchmarks.phones`."""

import asyncio
import json
import math
import multiprocessing
import os
import random
import statistics
import tempfile
import time
from functools import cache
from typing import Any

import aiohttp

from benchmarks import tables
from conquest.model import Side
from conquest.phone.change_queue import ChangeQueue
from conquest.phone.frames import frame_json
from conquest.phone.requests import FrameWanted
from conquest.phone.server import Server
from conquest.play.offers import is_open

_PHONES = 8
_TAPS = 15
_VIEW = {"size": (390, 345), "centre": (36, 24), "zoom": 4.9}
_usual = cache(tables.usual)


def _question(dice: random.Random) -> dict[str, str]:
    regiments = _usual().regiments
    first, second = (dice.choice([each.id for each in regiments if each.side is side]) for side in Side)
    actions = [
        one for one in ("sight", "volley", "charge") if is_open(_usual(), _usual().regiment(first), one)
    ]
    return {"action": dice.choice(actions), "actor": first, "target": second}


async def _phone(address: str, number: int) -> list[float]:
    """It keeps a watch open as the page does, and taps about once a second."""
    dice, taken = random.Random(number), []
    player = {"phone": str(number), "side": "red", "name": "Phone"}
    questions = [_question(dice) for _ in range(_TAPS)]
    async with aiohttp.ClientSession(address, raise_for_status=True) as session:

        async def send(route: str, **content: object) -> Any:
            async with session.post(route, json={"player": player, route: content}) as response:
                return await response.json()

        async def watch() -> None:
            seen = -1
            while True:
                seen = (await send("watch", seen=seen))["version"]

        watching = asyncio.create_task(watch())
        has = list((await send("frame", **_VIEW))["pictures"])
        await asyncio.sleep(2)
        for question in questions:
            await asyncio.sleep(dice.uniform(0.5, 1.5))
            start = time.perf_counter()
            assert (await send("frame", **_VIEW, taps=question, has=has))["report"]
            taken.append((time.perf_counter() - start) * 1000)
        watching.cancel()
    return taken


def _phones(address: str) -> list[float]:
    async def together() -> list[list[float]]:
        return await asyncio.gather(*(_phone(address, number) for number in range(_PHONES)))

    return [each for taken in asyncio.run(together()) for each in taken]


def _p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def _worker_cpu_ms(packed: bytes) -> list[float]:
    has = list(
        json.loads(frame_json(packed, 0, FrameWanted.model_validate(_VIEW), Side.RED, "en"))["pictures"]
    )
    dice, taken = random.Random(0), []
    for _ in range(_PHONES * _TAPS):
        look = FrameWanted.model_validate({**_VIEW, "taps": _question(dice), "has": has})
        start = time.process_time()
        frame_json(packed, 0, look, Side.RED, "en")
        taken.append((time.process_time() - start) * 1000)
    return taken


def measure() -> dict[str, float]:
    import pygame

    from benchmarks.dragging import Mouse, Timings
    from conquest.window.window import Window

    window = Window(tables.usual())
    app = window.app
    window.display.window.size = (1920, 1080)
    app.use("sight")
    window.start()
    mouse = Mouse(window)
    x, y = app.table.outline(app.table.regiment(tables.VIEWER)).centroid.coords[0]
    ring = [(x + 4 * math.sin(n / 32), y + 4 - 4 * math.cos(n / 32)) for n in range(8, 208)]
    mouse.send(pygame.MOUSEBUTTONDOWN, (x, y))
    for _ in range(3):
        mouse.sweep(ring)
    alone, shared = mouse.timings, Timings()
    mouse.timings = shared
    app.server = Server(ChangeQueue(app.open_table, lambda: None, app.tell), "127.0.0.1", 0)
    packed = app.server.change_queue.state.packed
    with multiprocessing.get_context("spawn").Pool(1) as elsewhere:
        tapping = elsewhere.apply_async(_phones, (app.server.address,))
        while len(app.server.players) < _PHONES and not tapping.ready():
            time.sleep(0.1)
        time.sleep(2)
        while not tapping.ready():
            mouse.sweep(ring)
        taps = tapping.get()
    assert app.drag
    window.close()
    work = _worker_cpu_ms(packed)
    figures = {"tap_median_ms": statistics.median(taps), "tap_p95_ms": _p95(taps)}
    figures |= {"tap_cpu_median_ms": statistics.median(work), "tap_cpu_p95_ms": _p95(work)}
    for name, timings in (("alone", alone), ("shared", shared)):
        figures[f"frame_{name}_p95_ms"] = _p95(timings.frames)
        figures[f"verdict_every_{name}_ms"] = statistics.median(timings.renewals)
    return figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ["CONQUEST_HOME"] = home
        print(json.dumps({key: round(value, 1) for key, value in measure().items()}))
