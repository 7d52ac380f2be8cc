"""The mapping that best fits many matched spots, and how far it can be trusted."""

from dataclasses import dataclass

import numpy as np

from conquest.geometry.perspective import projected
from conquest.geometry.plane import Array
from conquest.model import limits
from conquest.photo.mapping import Mapping

# A fit has eight numbers for the perspective and one for the lens. The wider fit, which checks it, has
# three more: a bend that changes towards the rim, and one that is off centre. These are their likely sizes.
_LIKELY = np.array([*[1e3] * 8, 0.1, 0.03, 0.01, 0.01])
# Standard deviations. Neighbouring spots share pixels, so their errors average out slowly.
_SURE = 5.0
_LEAST_SCATTER = 0.004


@dataclass(frozen=True, eq=False)
class Fit:
    """`agreeing` are the points of the table at which matched spots bear the mapping out."""

    mapping: Mapping
    agreeing: Array
    _start: Mapping
    _wider: Array
    _covariance: Array

    def error(self, points: Array) -> Array:
        """At each point: how far the wider fit disagrees, and how unsure that fit is."""
        pixels = self.mapping.to_photo(points)
        slopes = _slopes(self._start, self._wider, pixels)
        variance = np.einsum("nai,ij,naj->n", slopes, self._covariance, slopes)
        apart = np.linalg.norm(_placed(self._start, self._wider, pixels) - points, axis=1)
        return np.asarray(apart + _SURE * np.sqrt(variance))


def fit(start: Mapping, pixels: Array, points: Array, tolerances: tuple[float, ...]) -> Fit:
    """Improves on `start`. Each round leaves out the spots that are off by more than its tolerance."""
    wider = np.zeros(len(_LIKELY))
    wider[8] = start.lens
    for tolerance in tolerances:
        off = np.linalg.norm(_placed(start, wider, pixels) - points, axis=1)
        weights = np.maximum(1 - (off / tolerance) ** 2, 0) ** 2
        wider, covariance = _improved(start, wider, pixels, points, weights)
    plain = np.append(wider[:8], start.lens)
    for _ in range(3):
        plain = _improved(start, plain, pixels, points, weights)[0]
    lens = float(np.clip(plain[8], *limits.LENS))
    mapping = Mapping(np.linalg.inv(_change(start, plain)) @ start.matrix, start.size, lens)
    return Fit(mapping, points[weights > 0.25], start, wider, covariance)


def _improved(
    start: Mapping, numbers: Array, pixels: Array, points: Array, weights: Array
) -> tuple[Array, Array]:
    """One step of Gauss and Newton, and the covariance of its outcome."""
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
    x, y = np.divide(start.size, 2)
    to_pixels = np.array([[np.hypot(x, y), 0, x], [0, np.hypot(x, y), y], [0, 0, 1]])
    change = np.eye(3) + np.append(numbers[:8], 0).reshape(3, 3)
    return np.asarray(to_pixels @ change @ np.linalg.inv(to_pixels))


def _slopes(start: Mapping, numbers: Array, pixels: Array) -> Array:
    at = _placed(start, numbers, pixels)
    nudged = [_placed(start, numbers + nudge, pixels) for nudge in 1e-6 * np.eye(len(numbers))]
    return np.stack([(each - at) / 1e-6 for each in nudged], axis=2)
