"""An event's plan as JSON."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from conquest.setup.event.planning import Plan
from conquest.setup.fingerprint import fingerprint


def plan_data(plan: Plan, paths: Sequence[Path] = ()) -> dict[str, object]:
    """`paths` are the layouts' files, if they were written."""
    return {
        "seed": plan.event.seed,
        "moves": plan.moves,
        "packing": [
            {"table": table, "terrain": {preset.id: count for preset, count in plan.packed(table).items()}}
            for table in range(1, plan.event.tables + 1)
        ],
        "layouts": [
            {
                "table": layout.table,
                "round": layout.round,
                "file": path and str(path),
                "scenario": layout.battlefield.scenario,
                "fingerprint": fingerprint(layout.battlefield),
                "moved": list(layout.moved),
            }
            for layout, path in zip_longest(plan.layouts, paths)
        ],
    }
