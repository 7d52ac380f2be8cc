"""Finding the same spots in two grey images."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from conquest.geometry.plane import Array
from conquest.positions.photo.straightening import Pixels

_RATIO = 0.85
_NEIGHBOURS = 6
_SQUARES = 150
# The search for a rival place tries rotations this many degrees apart, with the matches that near to each.
_TURN_STEP = 30
_ALIKE = math.cos(math.radians(_TURN_STEP))
# In pixels of the plan.
PATCH = 24
_AGREES = 4.0
# How far a hill may displace what is on it.
HILL_REACH = 40
_MOST_PATCHES = 900
_LEAST_LIKENESS = 0.55
# How fast the likeness must fall away from its peak, in its slowest direction: a line fixes no place.
_LEAST_SHARPNESS = 0.02


@dataclass(frozen=True, eq=False)
class Features:
    """Spots that can be known again at another scale and angle: their columns and rows, their looks, and the
    degrees by which each is turned."""

    at: Array
    descriptors: NDArray[np.float32]
    angles: Array


def resized(image: Pixels, shares: ArrayLike) -> Pixels:
    width, height = np.maximum(np.multiply(shares, image.shape[::-1]), 1).round().astype(int).tolist()
    return np.asarray(cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def features(image: Pixels, most: int, shares: ArrayLike, mask: Pixels | None = None) -> Features:
    """They are sought in a copy that has these `shares` of the image's width and height."""
    even = cv2.createCLAHE(2.0, (8, 8)).apply(resized(image, shares))
    within = None if mask is None else resized(mask, shares)
    spots, described = cv2.SIFT.create(most, 3, 0.02).detectAndCompute(even, within)
    descriptors = np.asarray(described if spots else [], np.float32).reshape(-1, 128)
    # Square roots of shares compare better than the counts do, and have length 1.
    descriptors = np.sqrt(descriptors / np.maximum(descriptors.sum(axis=1, keepdims=True), 1))
    at = np.array([spot.pt for spot in spots]).reshape(-1, 2)
    angles = np.array([spot.angle for spot in spots])
    return Features((at + 0.5) * image.shape[::-1] / even.shape[::-1] - 0.5, descriptors, angles)


def perspective(photo: Features, plan: Features) -> tuple[Array, int]:
    """The homography from photo to plan that most of the clear matches agree on, and how many do."""
    if min(len(photo.at), len(plan.at)) < 4 * _NEIGHBOURS:
        return np.eye(3), 0
    nearest, distances = _nearest(photo, plan, 2)
    clear = np.flatnonzero(distances[:, 0] < _RATIO * distances[:, 1])
    # Keep one match for each spot, or many-to-one matches would agree on shrinking the photo to a point.
    clear = clear[np.unique(plan.at[nearest[clear, 0]].round(), axis=0, return_index=True)[1]]
    if len(clear) < 8:
        return np.eye(3), 0
    source, target = photo.at[clear], plan.at[nearest[clear, 0]]
    matrix, agreeing = cv2.findHomography(source, target, cv2.USAC_MAGSAC, _AGREES, None, 20_000, 0.999)
    return (np.eye(3), 0) if matrix is None else (np.asarray(matrix, dtype=float), int(agreeing.sum()))


def votes(straight: Features, plan: Features, here: Array) -> tuple[int, int]:
    """How many squares of a straightened photo have a spot that looks like the plan at `here`, where it has
    them, and how many do in the best other place.

    Matches need not be clear, since on a repeating pattern none is. A regiment that has moved is alike in
    many spots, but in few squares.
    """
    if min(len(straight.at), len(plan.at)) < 4 * _NEIGHBOURS:
        return 0, 0
    nearest = _nearest(straight, plan, _NEIGHBOURS)[0]
    target, turns = plan.at[nearest], plan.angles[nearest] - straight.angles[:, None]
    gaps = np.linalg.norm(target - here[:, None], axis=2)
    # Among all the matches at once, those of a rival are too few for a random search to be sure of finding.
    turned_alike = (np.cos(np.radians(turns - turn)) > _ALIKE for turn in range(0, 360, _TURN_STEP))
    rivals = (_agreeing(straight.at, target, chosen & (gaps > HILL_REACH)) for chosen in turned_alike)
    squares = straight.at // (math.sqrt(np.ptp(straight.at, axis=0).prod() / _SQUARES) + 1) @ (1, 1j)
    return len(set(squares[(gaps < _AGREES).any(axis=1)])), max(len(set(squares[rival])) for rival in rivals)


def _agreeing(source: Array, target: Array, chosen: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The most spots that one shift and turn takes to a chosen match of each."""
    spot, other = np.nonzero(chosen)
    if len(spot) < 8:
        return spot[:0]
    matrix, agreeing = cv2.estimateAffinePartial2D(
        source[spot], target[spot, other], None, cv2.RANSAC, _AGREES, 4000
    )
    if matrix is None or not 0.8 < math.hypot(*matrix[0, :2]) < 1.25:
        return spot[:0]
    return spot[agreeing.ravel() > 0]


def detail(image: Pixels) -> NDArray[np.float32]:
    """Without the light and shade, which differ between photos, and without the grain."""
    levels = np.log(image.astype(np.float32) + 16)
    return np.asarray(cv2.GaussianBlur(levels, (0, 0), 0.9) - cv2.GaussianBlur(levels, (0, 0), 4), np.float32)


def patches(
    straight: NDArray[np.float32], plan: NDArray[np.float32], shared: Pixels, reach: int
) -> tuple[Array, Array, float]:
    """The middles of small squares of a straightened photo, where within `reach` each is on the plan, and
    the share of each that is its own. In a small photo they overlap, so that a strip of mat is not missed."""
    inside = cv2.erode(shared, np.ones((PATCH + 5, PATCH + 5), np.uint8), None, (-1, -1), 1, 0, (0,))
    step = max(round(math.sqrt(np.count_nonzero(inside) / _MOST_PATCHES)), PATCH // 4)
    padded, half, pairs = np.pad(plan, reach), PATCH // 2, []
    for row, column in np.argwhere(inside[::step, ::step]) * step - half:
        patch = straight[row : row + PATCH, column : column + PATCH]
        around = padded[row : row + PATCH + 2 * reach, column : column + PATCH + 2 * reach]
        if peak := _peak(np.asarray(cv2.matchTemplate(around, patch, cv2.TM_CCOEFF_NORMED))):
            pairs.append((column, row, column + peak[0] - reach, row + peak[1] - reach))
    described = np.array(pairs, dtype=float).reshape(-1, 4) + half - 0.5
    return described[:, :2], described[:, 2:], min(1.5 * step / PATCH, 1) ** 2


def _peak(likeness: NDArray[np.float32]) -> tuple[float, float] | None:
    """To a fraction of a pixel, from the bowl that fits its neighbours."""
    row, column = divmod(int(likeness.argmax()), len(likeness))
    if (
        likeness[row, column] < _LEAST_LIKENESS
        or not 0 < min(row, column) <= max(row, column) < len(likeness) - 2
    ):
        return None
    (a, up, b), (left, top, right), (c, down, d) = likeness[
        row - 1 : row + 2, column - 1 : column + 2
    ].tolist()
    xx, yy, xy = 2 * top - left - right, 2 * top - up - down, (b + c - a - d) / 4
    if (xx + yy) / 2 - math.hypot((xx - yy) / 2, xy) < _LEAST_SHARPNESS:
        return None
    x, y, size = (right - left) / 2, (down - up) / 2, xx * yy - xy * xy
    return column + (yy * x - xy * y) / size, row + (xx * y - xy * x) / size


def _nearest(asked: Features, among: Features, count: int) -> tuple[NDArray[np.intp], Array]:
    """For each spot, the most alike and how unlike they are, best first."""
    indices, likenesses = [], []
    for start in range(0, len(asked.at), 256):
        likeness = asked.descriptors[start : start + 256] @ among.descriptors.T
        rows, best, values = np.arange(len(likeness)), [], []
        for _ in range(count):
            best.append(likeness.argmax(axis=1))
            values.append(likeness[rows, best[-1]])
            likeness[rows, best[-1]] = -1
        indices.append(np.transpose(best))
        likenesses.append(np.transpose(values))
    return np.vstack(indices), np.sqrt(np.maximum(2 - 2 * np.vstack(likenesses), 0))
