"""Processor time to open and save a record of 2,000 steps, and to show a step in the window."""

import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from conquest import api
from conquest.paths import ASSETS

_STEPS = 2000


def long_game() -> api.Battlefield:
    """The two invented armies, for ten rounds. One step in five is a wound, if a stand can be spared."""
    random, work = Random(1), api.OpenTable(api.load(ASSETS / "examples" / "two-armies.yaml"))
    work.do(api.starting(work.table))
    while (record := work.table.record) and (count := len(record.steps)) <= _STEPS:
        regiment = random.choice(work.table.standing)
        if count % 200 == 0:
            work.do(api.edits.SetRound(work.table.round + 1))
        elif count % 5 == 0 and regiment.stands > 1:
            work.do(api.wound(work.table, regiment.id, 1).edit)
        else:
            at = random.uniform(6, 66), random.uniform(6, 42)
            work.do(api.edits.Move(regiment.id, api.Pose(at, random.uniform(0, 360), regiment.files)))
    return work.table


def _ms(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "CONQUEST_HOME": home}
        from conquest.window.timeline.review import Review
        from conquest.window.window import Window

        path, game = Path(home) / "game.yaml", long_game()
        saving = [_ms(partial(api.save, game, path)) for _ in range(5)]
        opening = [_ms(partial(api.load, path)) for _ in range(5)]
        window = Window(api.load(path))
        # So that each step is timed until it is whole.
        window.app.background.frame_budget = 60
        window.app.run("timeline")
        review = window.app.workspace
        assert isinstance(review, Review)

        def show(number: int) -> None:
            review.go(number)
            window.step([])

        showing = [_ms(partial(show, number)) for number in Random(1).sample(range(_STEPS), 40)]
    figures = {"open_ms": opening, "save_ms": saving, "show_step_ms": showing}
    print(json.dumps({key: round(statistics.median(times)) for key, times in figures.items()}))


if __name__ == "__main__":
    main()
