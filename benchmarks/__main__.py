"""Measure the sandbox's speed and memory against its aims."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import inputs, odds, rulings, tables

_AIMS = {
    "view_vs_cgal": 0.15,
    "slowest_ruling_ms": 1000,
    "sight_ms": 2,
    "frame_p95_ms": 16,
    "verdict_lag_ms": 50,
    "march_out_proof_ms": 250,
    "start_ms": 1000,
    "growth_10x": 12,
    "peak_mb": 250,
    "attack_ms": 20,
    "misspelt_ids_ms": 5000,
}


def in_window(*job: str, module: str = "frames") -> dict[str, float]:
    """On SDL's dummy screen unless SDL_VIDEODRIVER names another, and with an empty data folder."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"SDL_VIDEODRIVER": "dummy", **os.environ, "CONQUEST_HOME": home}
        environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        # A user's Python compiles the program once, not at every start.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-m", f"benchmarks.{module}", *job]
        return dict(
            json.loads(subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[1]))
        )


def start_ms() -> float:
    began = time.time()
    return (in_window("start")["at"] - began) * 1000


def measure() -> dict[str, float | None]:
    usual, large = tables.usual(), tables.large()
    # First, as a child's peak memory starts from its parent's.
    window, large_window, photo = map(in_window, ("usual", "large", "photo"))
    tools = in_window(module="tools")
    sight = rulings.sight_ms(usual)
    growth = {
        "growth_opening": rulings.opening_ms(large) / rulings.opening_ms(usual),
        "growth_ruling": rulings.sight_ms(large) / sight,
        "growth_frame": large_window["whole_frame_ms"] / window["whole_frame_ms"],
    }
    return {
        "view_vs_cgal": rulings.view_vs_cgal(usual),
        "sight_ms": sight,
        **tools,
        "slowest_ruling_ms": rulings.slowest_ruling_ms(),
        "march_out_proof_ms": rulings.march_out_proof_ms(),
        "start_ms": statistics.median(start_ms() for _ in range(5)),
        "growth_10x": max(growth.values()),
        "peak_mb": window.get("peak_mb"),
        "photo_peak_mb": photo.get("peak_mb"),
        "misspelt_ids_ms": inputs.misspelt_ids_ms(),
        "attack_ms": odds.attack_ms(),
        "sight_whole_ms": rulings.sight_ms(usual, whole=True),
        "frame_median_ms": window["frame_median_ms"],
        "idle_cpu_percent": window["idle_cpu_percent"],
        **growth,
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    as_json = parser.parse_args().json
    figures = {key: None if value is None else round(value, 2) for key, value in measure().items()}
    if as_json:
        print(json.dumps(figures))
        return
    for key, value in figures.items():
        aim = _AIMS.get(key)
        verdict = f"aim {aim}: {'met' if value <= aim else 'missed'}" if aim and value is not None else ""
        print(f"{key:<22}{'not measured' if value is None else value:>12}  {verdict}".rstrip())


if __name__ == "__main__":
    main()
