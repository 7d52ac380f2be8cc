"""Every command's answers on the examples and on seeded tables, a line each, to compare two revisions.

    python benchmarks/answers.py > new.txt
    PYTHONPATH=../older-checkout python benchmarks/answers.py > old.txt

It goes through files and the command line alone, so that any release can run it. A number after it takes only
so many of the seeded tables.
"""

import contextlib
import io
import json
import math
import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from random import Random
from typing import Any

_ROOT = Path(__file__).resolve().parents[1]
_TABLES = 200
_PRESETS = ("forest", "hill", "field", "pond", "boulder", "structure", "swamp", "thorns", "ruins", "wall")
_TYPES = ("infantry", "infantry", "infantry", "cavalry", "brute", "chariot", "monster")
_VALUES = ("volley", "clash", "attacks", "wounds", "resolve", "defense", "evasion")
_READINGS = {
    "on_hill": "all_stands",
    "sees_over": "viewer",
    "arc": "line",
    "obstructing": "always",
    "markers_block": False,
    "out_of_cover": "stand",
    "cover_when_inside": True,
    "halo": "end_of_move",
    "march_out_reach": "nearest",
}


def seeded_table(dice: Random) -> dict[str, Any]:
    """Two small armies that face each other across terrain, one with a regiment in a garrison."""

    has_profiles, has_errors = dice.random() < 0.7, dice.random() < 0.2

    def spot(near: float, far: float) -> list[float]:
        return [round(dice.uniform(22, 50), 2), round(dice.uniform(near, far), 2)]

    def regiment(name: str, side: str, at: list[float], facing: float) -> dict[str, Any]:
        kind = dice.choice(_TYPES)
        stands = 1 if kind == "monster" else dice.randint(1, 7)
        shooting = {"barrage": dice.randint(1, 5), "range": dice.choice((12, 16, 22))}
        formed = {"stands": stands, "files": dice.randint(min(2, stands), min(4, stands))}
        posed = {"at": at, "facing": round(facing + dice.gauss(0, 25), 1), "march": dice.randint(5, 9)}
        values = {key: dice.randint(1, 4) for key in _VALUES} if has_profiles else {}
        error = {"error": dice.choice((0.05, 0.2))} if has_errors else {}
        return {"id": name, "side": side, "type": kind, **formed, **posed, **shooting, **values, **error}

    terrain = [
        {"id": f"p{n}", "preset": dice.choice(_PRESETS), "at": spot(6, 42), "facing": dice.randrange(360)}
        for n in range(dice.randint(1, 5))
    ]
    keep = {"id": "keep", "preset": dice.choice(("tower", "house")), "at": spot(14, 34)}
    guard = {"id": "guard", "side": "blue", "type": "infantry", "stands": dice.randint(1, 4)}
    return {
        "readings": {name: value for name, value in _READINGS.items() if dice.random() < 0.2},
        "terrain": [*terrain, keep],
        "zones": [{"id": "zone", "at": spot(10, 38), "diameter": 6}],
        "markers": [{"id": "marker", "at": spot(10, 38)}],
        "regiments": [
            *(regiment(f"r{n}", "red", spot(15, 22), 0) for n in range(2)),
            *(regiment(f"b{n}", "blue", spot(23, 31), 180) for n in range(2)),
            guard | {"garrison": "keep", "march": dice.randint(3, 6), "barrage": 2, "range": 16},
        ],
    }


def questions(path: Path, dice: Random, most_pairs: int) -> Iterator[list[str]]:
    from conquest import api

    table, file = api.load(path), path.name
    pairs = [pair for pair in permutations(table.regiments, 2) if pair[0].side != pair[1].side]
    for one, other in dice.sample(pairs, min(len(pairs), most_pairs)):
        yield from ([name, file, one.id, other.id] for name in ("los", "volley", "charge", "clash"))
        yield ["wound", file, other.id, str(dice.randint(1, 9)), "out.yaml"]
        yield ["charge", file, one.id, other.id, "--wheel", str(dice.randint(-50, 50))]
    for regiment in table.regiments:
        if regiment.garrison is None:
            steps = f"wheel:{dice.randint(-40, 40)}", f"forward:{dice.uniform(0, 7):.2f}"
            yield ["move", file, regiment.id, *steps]
            continue
        (x, y), turn = table.piece(regiment.garrison).at, dice.randrange(4) * math.pi / 2
        at = f"{x + 5.1 * math.sin(turn):.3f},{y + 5.1 * math.cos(turn):.3f}"
        yield ["march-out", file, regiment.id]
        yield ["march-out", file, regiment.id, "--at", at, "--facing", str(math.degrees(turn))]
    if table.record:
        yield ["replay", file, "out.pdf"]
    yield ["check", file, "--tournament"]
    yield ["generate", "--seed", str(dice.randrange(1000)), "--from", file, "out.yaml"]
    yield ["import-army", "army.txt", "--side", "red", "--into", file, "out.yaml"]
    yield ["sheet", file, "out.pdf" if dice.random() < 0.2 else "out.png"]


def main() -> None:
    sys.path.append(str(_ROOT))
    from conquest.cli import main as run

    count = int(sys.argv[1]) if sys.argv[1:] else _TABLES

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["CONQUEST_HOME"] = folder
        Path("army.txt").write_bytes((_ROOT / "tests/armies/patrol.txt").read_bytes())
        examples = sorted((_ROOT / "assets/examples").glob("*.yaml"))
        tables = [(path.name, path.read_text("utf-8"), 99) for path in examples]
        tables += [(f"{seed}.yaml", json.dumps(seeded_table(Random(seed))), 2) for seed in range(count)]
        for name, text, most_pairs in tables:
            Path(name).write_text(text, "utf-8")
            dice = Random(name)
            for words in questions(Path(name), dice, most_pairs):
                Path("out.yaml").unlink(missing_ok=True)
                said = io.StringIO()
                with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
                    language = ["--lang", dice.choice(("en", "ja"))]
                    status = run([*words, "--json", *language])
                    if not any(word.startswith("out.") for word in words):
                        run([*words, *language])
                written = Path("out.yaml").read_text("utf-8") if Path("out.yaml").exists() else ""
                print(json.dumps([" ".join(words), status, said.getvalue(), written]), flush=True)


if __name__ == "__main__":
    main()
