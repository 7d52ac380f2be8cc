"""Processor time for the whole of `pack`, with 8 tables and with 80."""

import json
import tempfile
import time
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from conquest.cli import main as conquest

_CUPBOARD = {"forest": 16, "hill": 14, "field": 8, "structure": 8, "tower": 6}


def seconds(times: int) -> float:
    """For an event that is so many times as large as one of 8 tables."""
    terrain = {preset: count * times for preset, count in _CUPBOARD.items()}
    event = {"tables": 8 * times, "rounds": ["Echelon", "Melee", "Bulwark"], "terrain": terrain, "seed": 1}
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(StringIO()):
        path = Path(folder) / "event.yaml"
        path.write_text(json.dumps(event))
        began = time.process_time()
        if conquest(["pack", str(path), str(path.with_suffix(".pdf")), "--tables", folder]):
            raise SystemExit(1)
        return time.process_time() - began


if __name__ == "__main__":
    small, large = seconds(1), seconds(10)
    print(
        json.dumps(
            {"8_tables_s": round(small, 1), "80_tables_s": round(large, 1), "growth": round(large / small, 1)}
        )
    )
