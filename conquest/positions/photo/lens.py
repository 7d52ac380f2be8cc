"""The bend of a lens, from how it bows the sides of the rectangle whose corners were clicked."""

import numpy as np
from numpy.typing import NDArray

from conquest.geometry.plane import Array
from conquest.model import Photo
from conquest.positions.photo.mapping import mapping_of, rectangle
from conquest.positions.photo.reading import Snapshot

# The lens distortion is reported only if its uncertainty is under this.
LENS_DOUBT = 0.003
_TRIED = np.arange(-25, 26) / 250
# In pixels: how far from the line between two clicks the real edge may run, and how ragged it may be.
_STEP = 0.5
_OFFSETS = np.arange(-7, 7.1, _STEP)
_RAGGED = 0.6
# Each side is judged in stretches, of several samples each.
_STRETCHES, _SAMPLES = 12, 8
_ALONG = np.linspace(0.02, 0.98, _STRETCHES * _SAMPLES)
# In grey levels a pixel.
_FAINTEST_EDGE = 2.0


def edge_lens(snapshot: Snapshot, photo: Photo) -> float | None:
    """The bend under which the sides follow edges in the photograph. None unless two sides clearly do."""
    import cv2

    grey = cv2.GaussianBlur(np.asarray(snapshot.image.convert("L")), (0, 0), 1.0).astype(np.uint8)
    strengths = [np.abs(_slopes(grey, *_sides(snapshot, photo, lens)).mean(axis=1)) for lens in _TRIED]
    rough = float(_TRIED[np.max(strengths, axis=2).sum(axis=1).argmax()])
    curves, normals = _sides(snapshot, photo, rough)
    moved = ((_sides(snapshot, photo, rough + 0.001)[0] - curves) * normals).sum(axis=2) / 0.001
    bows = moved.reshape(4, _STRETCHES, _SAMPLES).mean(axis=2)
    sides = [side for side in map(_bowed, _slopes(grey, curves, normals), bows) if side is not None]
    if len(sides) < 2:
        return None
    seen, expected = np.hstack(sides)
    weight = max(expected @ expected, 1e-9)
    more = seen @ expected / weight
    scatter = max(np.std(seen - more * expected), 0.05)
    return rough + float(more) if 3 * scatter / np.sqrt(weight) < LENS_DOUBT else None


def _sides(snapshot: Snapshot, photo: Photo, lens: float) -> tuple[Array, Array]:
    """Pixels along each side under this bend, and the direction across it."""
    corners = rectangle(photo)
    points = corners[:, None] + _ALONG[:, None] * (np.roll(corners, -1, axis=0) - corners)[:, None]
    pixels = mapping_of(photo, snapshot.size, lens).to_photo(points.reshape(-1, 2))
    curves = pixels.reshape(points.shape) * snapshot.image.size / snapshot.size - 0.5
    chords = curves[:, -1:] - curves[:, :1]
    return curves, chords[..., ::-1] * (1, -1) / np.maximum(np.linalg.norm(chords, axis=2, keepdims=True), 1)


def _slopes(grey: NDArray[np.uint8], curves: Array, normals: Array) -> Array:
    """How fast the grey changes across the side: by side, stretch and offset."""
    import cv2

    across = (curves[:, :, None] + normals[:, :, None] * _OFFSETS[:, None]).reshape(-1, len(_OFFSETS), 2)
    x, y = cv2.split(across.clip(-1e4, 3e4).astype(np.float32))
    levels = cv2.remap(grey, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE).astype(float)
    # Beyond the photograph, its own border would pass for an edge.
    levels[((across < 0) | (across > grey.shape[::-1])).any(axis=(1, 2))] = 0
    slopes = (levels[:, 4:] - levels[:, :-4]) / (4 * _STEP)
    return np.asarray(slopes.reshape(4, _STRETCHES, _SAMPLES, -1).mean(axis=2))


def _bowed(slopes: Array, bow: Array) -> Array | None:
    """How far one side's edge is from straight at each stretch, and how far a bend of 1 would put it.

    None if there is no smooth edge along most of it. A model or a hand may hide the rest.
    """
    whole = slopes.mean(axis=0)
    rising = slopes * np.sign(whole[np.abs(whole).argmax()])
    tops = rising.max(axis=1, keepdims=True)
    weights = np.maximum(rising - 0.6 * tops, 1e-9)
    offsets = weights @ _OFFSETS[2:-2] / weights.sum(axis=1)
    inliers = tops[:, 0] > _FAINTEST_EDGE
    basis = np.column_stack([np.ones(_STRETCHES), np.arange(_STRETCHES), bow])
    while inliers.sum() >= 0.75 * _STRETCHES:
        off = np.abs(offsets - basis @ np.linalg.lstsq(basis[inliers], offsets[inliers])[0]) * inliers
        if off.max() < _RAGGED:
            # A click that missed only shifts or tilts the side, so the straight part is taken out.
            line, both = basis[inliers, :2], np.column_stack([offsets, bow])[inliers]
            return np.asarray(both - line @ np.linalg.lstsq(line, both)[0]).T
        inliers[off.argmax()] = False
    return None
