"""Crashes and hangs. Each that could take the tests with it runs in a process of its own."""

import asyncio
import gc
import multiprocessing
import os
import subprocess
import sys
import threading
import time
import weakref
from pathlib import Path

import pytest
import shapely

from conquest.caching import cached_property
from conquest.geometry.edges import holds_points
from conquest.phone import workers
from tests.tables import piece, table

ROOT = Path(__file__).parents[2]
TWO_THREADS = """
import math, sys, threading
from conquest.geometry.obstacles import obstacle
from conquest.geometry.edges import holds_points
import numpy, shapely

sys.setswitchinterval(1e-5)
for size in range(150):
    corners = [(5 + size / 100 + n % 2, n * math.tau / 200) for n in range(200)]
    area = shapely.Polygon([(r * math.cos(a), r * math.sin(a)) for r, a in corners])
    shared, start = obstacle(area, 0.02), threading.Barrier(2)

    def look():
        start.wait()
        shared.entry((-20, 0.1), (20, 0.2))
        holds_points(area, numpy.zeros((5, 2)))

    threads = [threading.Thread(target=look) for _ in range(2)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert not shapely.is_prepared([area, shared.rim]).any()
"""


def test_two_threads_may_share_a_piece():
    done = subprocess.run([sys.executable, "-c", TWO_THREADS], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_point_on_the_edge_is_held_or_not_as_asked():
    square, points = (
        shapely.box(0, 0, 1, 1),
        shapely.get_coordinates(shapely.points([(0.5, 0.5), (1, 1), (2, 2)])),
    )
    assert holds_points(square, points).tolist() == [True, True, False]
    assert holds_points(square, points, on_edge=False).tolist() == [True, False, False]


def test_two_cached_properties_may_be_read_in_opposite_orders():
    both_inside = threading.Barrier(2, timeout=20)

    class Ruling:
        def __init__(self, other=None):
            self.other = other

        @cached_property
        def readings(self):
            return self.other is None or (both_inside.wait() >= 0 and self.other.depends_on)

        @cached_property
        def depends_on(self):
            return self.other is None or (both_inside.wait() >= 0 and self.other.readings)

    read = []
    threads = [
        threading.Thread(target=lambda name=name: read.append(getattr(Ruling(Ruling()), name)), daemon=True)
        for name in ("readings", "depends_on")
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(20)
    assert read == [True, True]


def test_a_closed_table_is_freed(drive, monkeypatch):
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    window = drive(table(piece("wall", (20, 20), (8, 4))))
    callbacks = list(gc.callbacks)
    window.app.home.cycle = window.app.home
    window.window.start()
    closed = weakref.ref(window.app.home)
    window.choose("new")
    window.settle()
    gc.collect()
    assert closed() is None and gc.callbacks == callbacks


@pytest.fixture
def pool():
    others = set(multiprocessing.active_children())
    pool = workers.Workers()
    yield pool
    pool.close()
    assert set(multiprocessing.active_children()) <= others


def test_rulings_go_on_after_an_idle_worker_is_killed(pool):
    async def answers():
        os.kill(await pool.run(os.getpid), 9)
        return [await pool.run(abs, -n) for n in range(4)]

    assert asyncio.run(answers()) == [0, 1, 2, 3]


def test_a_job_that_times_out_gives_up_its_worker(pool, monkeypatch):
    async def answer():
        await pool.run(abs, 0)
        with monkeypatch.context() as impatient:
            impatient.setattr(workers, "_SECONDS", 0.3)
            stuck = await asyncio.gather(
                *(pool.run(time.sleep, 500 + n) for n in range(2)), return_exceptions=True
            )
        return [type(each) for each in stuck], await pool.run(abs, -7)

    assert asyncio.run(answer()) == ([TimeoutError] * 2, 7)
    deadline = time.monotonic() + 20
    while len(multiprocessing.active_children()) > 2:
        assert time.monotonic() < deadline
        time.sleep(0.05)
