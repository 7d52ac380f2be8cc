"""Disputes at a verdict's edge, answered truthfully: `python -m benchmarks.disputes [COUNT] [SEED]`."""

import json
import random
import statistics
import sys
from importlib import import_module
from itertools import islice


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
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
