"""Disputes at a verdict's edge, answered truthfully: `python -m benchmarks.disputes [COUNT] [SEED]`."""

import json
import random
import statistics
import sys
import time
from importlib import import_module
from itertools import islice, product
from typing import Any

from benchmarks import tables
from conquest.rulings.answering import answer
from conquest.rulings.question import Question
from conquest.rulings.sight.question import Sight
from conquest.rulings.volley.question import Volley
from conquest.rulings.volley.shooters import can_shoot


def main(count: int = 5000, seed: int = 1) -> None:
    disputes = import_module("tests.rulings.disputes.edges").disputes(random.Random(seed), jiggles=8)
    ends = [
        (entered.verdict != true.verdict, end.verdict != true.verdict, len(end.answers))
        for entered, true, end in islice(disputes, count)
    ]
    turned, wrong, asked = zip(*ends, strict=True)
    figures = {
        "disputes": len(ends),
        "turned_by_errors": sum(turned),
        "wrong": sum(wrong),
        "questions_mean": round(statistics.mean(asked), 2),
        "questions_median": statistics.median(asked),
        "questions_p95": sorted(asked)[int(0.95 * len(asked))],
        "questions_most": max(asked),
        "first_question_most_ms": round(1000 * max(_first_questions())),
    }
    print(json.dumps(figures))


def _first_questions() -> list[float]:
    """Seconds, for every pair of enemies on the usual table with errors of 0.25″."""
    table, taken = tables.usual(), []
    for viewer, target in product(table.regiments, repeat=2):
        questions: list[Question[Any]] = [Sight(viewer.id, target.id)]
        questions += [Volley(viewer.id, target.id)] * can_shoot(viewer)
        for question in questions if viewer.side is not target.side else ():
            start = time.perf_counter()
            answer(table, question).checked(0.25, ())
            taken.append(time.perf_counter() - start)
    return taken


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
