"""The mapping that best fits many matched spots, and how far it can be trusted."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from conquest.geometry.plane import Array
from conquest.model import limits
from conquest.positions.photo.mapping import Mapping, intrinsics, projected

# A fit has eight numbers for the perspective and one for the lens. The wider fit, which checks it, has
# three more: a bend that changes towards the rim, and one that is off centre. These are their likely sizes.
_LIKELY = np.array([*[1e3] * 8, 0.1, 0.03, 0.01, 0.01])
# Standard deviations. Neighbouring spots share pixels, so their errors average out slowly.
_SURE = 5.0
_LEAST_SCATTER = 0.004
# A surface is grown from each of so many places, from so many spots, in so many rounds.
_SEEDS, _SEED_SPOTS, _ROUNDS = 16, 24, 10
_LAWSON_ROUNDS = 80


@dataclass(frozen=True, eq=False)
class Fit:
    """`agreeing` are the points of the table at which matched spots bear the mapping out.

    `worth` is the share of each spot that overlaps no other.
    """

    mapping: Mapping
    agreeing: Array
    _start: Mapping
    _wider: Array
    _covariance: Array
    worth: float = 1.0

    @property
    def support(self) -> float:
        return len(self.agreeing) * self.worth

    def placed(self, pixels: Array) -> Array:
        """By the wider fit, which follows the spots more closely."""
        return _placed(self._start, self._wider, pixels)

    def error(self, points: Array) -> Array:
        """At each point: how far the wider fit disagrees, and how unsure that fit is."""
        pixels = self.mapping.to_photo(points)
        slopes = _slopes(self._start, self._wider, pixels)
        variance = np.einsum("nai,ij,naj->n", slopes, self._covariance, slopes) / self.worth
        apart = np.linalg.norm(self.placed(pixels) - points, axis=1)
        return np.asarray(apart + _SURE * np.sqrt(variance))


def fit(start: Mapping, pixels: Array, points: Array, tolerances: tuple[float, ...]) -> Fit:
    """Improves on `start`. Each round leaves out the spots that are off by more than its tolerance."""
    return _fit(start, _unchanged(start), pixels, points, tolerances)


def fit_one_surface(
    start: Mapping, pixels: Array, points: Array, tolerance: float, among: NDArray[np.bool_], worth: float
) -> Fit:
    """Fits the mapping to the largest flat surface that can be grown from the spots `among` these.

    A fit to all the spots at once would settle on a slope between the mat and a low plate, true to neither.
    """
    numbers, most, best = _unchanged(start), -1.0, np.zeros(len(_LIKELY))
    slopes = _slopes(start, numbers, pixels).reshape(-1, len(numbers))
    off, prior = (points - _placed(start, numbers, pixels)).ravel(), np.diag((tolerance / 4 / _LIKELY) ** 2)
    chosen = np.flatnonzero(among)
    for seed in chosen[:: len(chosen) // _SEEDS + 1]:
        weights = np.zeros(len(points))
        weights[chosen[np.linalg.norm(points[chosen] - points[seed], axis=1).argsort()[:_SEED_SPOTS]]] = 1
        for _ in range(_ROUNDS):
            weighted = slopes.T * weights.repeat(2)
            step = np.linalg.solve(weighted @ slopes + prior, weighted @ off)
            weights = _weights((off - slopes @ step).reshape(-1, 2), tolerance)
        if weights[among].sum() > most:
            most, best = weights[among].sum(), step
    return replace(_fit(start, numbers + best, pixels, points, (1.5 * tolerance,) * 4), worth=worth)


def without_lens(mapping: Mapping, points: Array) -> Array:
    """The homography from pixels to inches whose worst error at these points is least.

    By Lawson's method: a point's weight grows with its error, until only the worst count.
    """
    pixels, weights = mapping.to_photo(points), np.ones(len(points))
    numbers = np.zeros(8)
    slopes = _slopes(mapping, numbers, pixels).reshape(-1, 8)
    off, tried = points - _placed(mapping, numbers, pixels), []
    for _ in range(_LAWSON_ROUNDS):
        weighted = slopes.T * weights.repeat(2)
        numbers = numbers + np.linalg.lstsq(weighted @ slopes, weighted @ off.ravel())[0]
        off = points - _placed(mapping, numbers, pixels)
        lengths = np.linalg.norm(off, axis=1) + 1e-9
        tried.append((lengths.max(), numbers))
        weights *= lengths / (weights @ lengths)
    matrix = np.linalg.inv(mapping.matrix) @ _change(mapping, min(tried, key=lambda trial: trial[0])[1])
    return np.asarray(matrix / (matrix[2, 2] or 1))


def _unchanged(start: Mapping) -> Array:
    return np.asarray(np.eye(len(_LIKELY))[8] * start.lens)


def _weights(off: Array, tolerance: float) -> Array:
    return np.asarray(np.maximum(1 - (off**2).sum(axis=1) / tolerance**2, 0) ** 2)


def _fit(start: Mapping, wider: Array, pixels: Array, points: Array, tolerances: tuple[float, ...]) -> Fit:
    for tolerance in tolerances:
        weights = _weights(_placed(start, wider, pixels) - points, tolerance)
        wider, covariance = _improved(start, wider, pixels, points, weights)
    plain = np.append(wider[:8], start.lens)
    for _ in range(3):
        plain = _improved(start, plain, pixels, points, weights)[0]
    lens = float(np.clip(plain[8], *limits.LENS))
    mapping = Mapping(np.linalg.inv(_change(start, plain)) @ start.matrix, start.size, lens, start.focal)
    return Fit(mapping, points[weights > 0.25], start, wider, covariance)


def _improved(
    start: Mapping, numbers: Array, pixels: Array, points: Array, weights: Array
) -> tuple[Array, Array]:
    """One Gauss-Newton step, and the covariance of its result."""
    slopes, off = _slopes(start, numbers, pixels), points - _placed(start, numbers, pixels)
    normal = np.einsum("n,nai,naj->ij", weights, slopes, slopes)
    variance = max(
        weights @ (off**2).sum(axis=1) / max(2 * weights.sum() - len(numbers), 1), _LEAST_SCATTER**2
    )
    prior = variance / _LIKELY[: len(numbers)] ** 2
    inverse = np.linalg.pinv(normal + np.diag(prior), hermitian=True)
    step = inverse @ (np.einsum("n,nai,na->i", weights, slopes, off) - prior * numbers)
    return numbers + step, variance * inverse


def _placed(start: Mapping, numbers: Array, pixels: Array) -> Array:
    middle = np.divide(start.size, 2)
    radius = np.linalg.norm(middle)
    out = (pixels - middle) / radius
    squares = (out**2).sum(axis=1, keepdims=True)
    lens, rim, *aside = np.pad(numbers, (0, len(_LIKELY) - len(numbers)))[8:]
    straight = out / (1 + lens * squares + rim * squares**2) + squares * aside
    return projected(np.linalg.inv(start.matrix) @ _change(start, numbers), middle + straight * radius)


def _change(start: Mapping, numbers: Array) -> Array:
    """The first eight numbers, as a homography of the photo's own plane."""
    to_pixels = intrinsics(start.size, 1)
    change = np.eye(3) + np.append(numbers[:8], 0).reshape(3, 3)
    return np.asarray(to_pixels @ change @ np.linalg.inv(to_pixels))


def _slopes(start: Mapping, numbers: Array, pixels: Array) -> Array:
    at = _placed(start, numbers, pixels)
    nudged = [_placed(start, numbers + nudge, pixels) for nudge in 1e-6 * np.eye(len(numbers))]
    return np.stack([(trial - at) / 1e-6 for trial in nudged], axis=2)
