"""Locate seeded, rendered close-ups, and compare each answer with the truth. Fails if any is wrong."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
import shapely
from PIL import Image

from benchmarks.rendering import Camera, Hill, Pixels, clicked, mat, photograph
from conquest.geometry.plane import Point
from conquest.model import Photo
from conquest.positions.photo.location import Location
from conquest.positions.photo.mapping import mapping_of, projected
from conquest.positions.photo.reading import Snapshot
from conquest.positions.photo.reference import ReferencePhoto

_TABLE = (72.0, 48.0)
_KINDS = (
    *("usual", "faint_mat", "bent_reference", "strong_lens", "corner", "tiny", "hill", "low_hill"),
    *("other_mat", "mirrored", "tiled", "half_turned", "mirrored_symmetric", "bare", "plate", "dome"),
    *("standing", "slope", "plateau", "tall"),
)
_HILLS = {
    "hill": Hill((36, 24), 7, 1),
    "low_hill": Hill((36, 24), 7, 0.2),
    "plate": Hill((36, 24), 8, 0.1),
    "dome": Hill((36, 24), 7, 0.4, 5),
    "slope": Hill((36, 24), 9, 1.5, 12, 1),
    "plateau": Hill((36, 24), 14, 1),
}


def true_errors(location: Location, camera: Camera, table: Point) -> tuple[float, float]:
    """At worst: of the close-up where it may be traced, and of the homography anywhere on the table."""
    assert location.close_up and location.homography is not None
    pixels = np.argwhere(np.ones((81, 81))) / 80 * camera.size
    truth, placed = camera.points(pixels), mapping_of(location.close_up, camera.size).to_table(pixels)
    traced = shapely.contains_xy(shapely.Polygon(location.close_up.part), *placed.T)
    on_table = ((truth >= 0) & (truth <= table)).all(axis=1)
    return (
        float(np.linalg.norm(placed - truth, axis=1)[traced].max()),
        float(np.linalg.norm(projected(location.homography, pixels) - truth, axis=1)[on_table].max()),
    )


def _ground(kind: str, seed: int) -> Pixels:
    if kind == "tiled":
        return np.tile(mat(seed, (24, 24)), (2, 3, 1))
    if kind in ("half_turned", "mirrored_symmetric"):
        half = mat(seed, (36, 48))
        return np.hstack([half, half[::-1, ::-1] if kind == "half_turned" else half[:, ::-1]])
    return mat(seed, _TABLE, {"faint_mat": 0.3, "bare": 0}.get(kind, 1))


def _camera(kind: str, random: np.random.Generator) -> Camera:
    x, y, away, tilt, bearing, bend, rim = random.uniform(
        (12, 10, 14, 0, 0, -0.03, -0.005), (60, 38, 32, 50, 360, 0.03, 0.005)
    )
    camera = Camera((x, y), away, tilt, bearing, (bend, rim))
    changed = {
        "strong_lens": replace(camera, bend=(bend * 8, rim * 10)),
        "corner": replace(camera, aim=(x / 6 - 6, y / 4 - 5)),
        **dict.fromkeys(_HILLS, replace(camera, aim=(27 + x / 4, 18 + y / 4), away=away * 0.7)),
        "plateau": replace(camera, aim=(27 + x / 4, 18 + y / 4), away=away + 14),
        "standing": replace(camera, aim=(24 + x / 3, 12 + y / 3), away=away + 14, tilt=35 + tilt * 0.44),
        "tiny": replace(camera, away=away / 3),
    }
    return changed.get(kind, camera)


def _trials(kind: str, seed: int, count: int) -> Iterator[tuple[Location, Camera, float]]:
    random, ground = np.random.default_rng([seed, _KINDS.index(kind)]), _ground(kind, seed)
    bend = random.choice((-0.03, 0.04)) if kind == "bent_reference" else 0
    above = Camera((36, 22), 72, random.uniform(10, 35), 0, (bend, 0), (3200, 2400))
    photo = clicked("", above, _TABLE, random.uniform(-0.7, 0.7, (4, 2)))
    hill, tall = _HILLS.get(kind), 4 if kind in ("tall", "standing") else 1.5
    if kind == "standing":
        # 35″ up, with no near corner in view. Its place is given exactly, by a rectangle in the middle.
        above = replace(
            above, aim=(36, 20), away=35 / np.cos(np.radians(tilt := random.uniform(40, 52))), tilt=tilt
        )
        a, b, c, d = map(tuple, above.pixels([(24, 12), (48, 12), (48, 36), (24, 36)]).tolist())
        photo = Photo("", (a, b, c, d), (24, 24), (24, 12))
    snapshot = Snapshot(photograph(ground, above, seed, hill=hill, tall=tall), above.size)
    began = time.process_time()
    reference = ReferencePhoto(snapshot, photo, _TABLE)
    preparing = time.process_time() - began
    ground = mat(seed + 1000, _TABLE) if kind == "other_mat" else ground
    for _ in range(count):
        camera = _camera(kind, random)
        image = photograph(
            ground, camera, int(random.integers(1 << 30)), random.uniform(0.6, 2.5), hill=hill, tall=tall
        )
        if kind.startswith("mirrored"):
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        began = time.process_time()
        location = reference.locate(Snapshot(image, camera.size), "")
        yield location, camera, preparing + time.process_time() - began


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.locating", description=__doc__)
    parser.add_argument("kinds", nargs="*", default=_KINDS, help=", ".join(_KINDS))
    parser.add_argument("--tables", type=int, default=2, help="for each kind")
    parser.add_argument("--close-ups", type=int, default=5, help="for each table")
    parser.add_argument("--seed", type=int, default=0, help="of the first table")
    arguments, wrong = parser.parse_args(), 0
    cv2.setNumThreads(1)
    for kind in arguments.kinds:
        outcomes, rows, slowest = Counter[str](), [], 0.0
        for seed in range(arguments.seed, arguments.seed + arguments.tables):
            for location, camera, seconds in _trials(kind, seed, arguments.close_ups):
                outcomes[location.cause or "found"] += 1
                slowest = max(slowest, seconds)
                if location.close_up and location.close_up.error and location.error:
                    traced, plain = true_errors(location, camera, _TABLE)
                    share = max(traced / location.close_up.error, plain / location.error)
                    if share > 1 or traced > 0.1:
                        wrong += 1
                        print(f"wrong by {traced:.3f}, with seed {seed}: {camera}")
                    rows.append((traced, location.close_up.error, plain, location.error, share))
        print(f"{kind}: {dict(outcomes)}, at most {slowest:.1f} s of CPU time", flush=True)
        if rows:
            worst = (
                "  at worst: true {:.3f}, stated {:.3f}; homography {:.3f}, stated {:.3f}; true/stated {:.2f}"
            )
            print(worst.format(*np.max(rows, axis=0)), flush=True)
    print(f"wrong: {wrong}")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
