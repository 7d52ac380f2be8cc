"""Smooth strokes of any width and opacity, blended straight into a surface.

pygame's smooth lines are one pixel wide, cannot be translucent, and take a call each. Here the pixels
of many strokes are found at once, as arrays.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from conquest.drawing.flatten import Paths
from conquest.geometry.edges import Indices
from conquest.geometry.plane import Array

_Floats = NDArray[np.float32]

# Every other byte of a pixel, which leaves each of the two channels room to be multiplied.
_CHANNELS = 0x00FF00FF
# A stroke is covered in lanes of three pixels side by side, so that thin and wide ones fit one array.
_LANE = np.arange(3, dtype=np.float32)[:, None]
# About so many steps are taken at once, which keeps the arrays small however much there is to draw.
_AT_ONCE = 16_000


def draw_strokes(surface: pygame.Surface, shapes: Sequence[Paths]) -> None:
    """In order, on a 32-bit surface. Paths of one colour in a row are no more opaque where they cross."""
    segments = [_segments(paths) for paths in shapes]
    coats = [(colour, len(list(run))) for colour, run in groupby(paths.colour for paths in shapes)]
    coat_of = (
        np.arange(len(coats))
        .repeat([count for _, count in coats])
        .repeat([len(segment) for segment in segments])
    )
    lanes, segment_of, steps = _lanes(np.concatenate(segments).T, surface)
    coat_of, taken = coat_of[segment_of], steps.cumsum()
    cuts = np.searchsorted(taken, np.arange(0, steps.sum() + _AT_ONCE, _AT_ONCE), "right").tolist()
    pixels = np.asarray(surface.get_buffer()).view(np.uint32)
    for first, last in pairwise(cuts):
        where, cover = _covered(lanes[:, first:last], steps[first:last])
        ends = np.bincount(coat_of[first:last], steps[first:last], len(coats)).cumsum().astype(int).tolist()
        for (colour, _), (start, end) in zip(coats, pairwise([0, *ends]), strict=True):
            if start < end:
                ink = surface.map_rgb(colour[:3]) & 0xFFFFFFFF
                _blend(pixels, where[:, start:end], cover[:, start:end], ink, colour[3])


def _segments(paths: Paths) -> Array:
    """A row for each: its start, its end, half its width, and how far it runs on at each end."""
    points, half = paths.points, max(paths.width, 1) / 2
    if paths.closed:
        points = np.concatenate([points, points[:, :1]], axis=1)
    rows = np.empty((len(points), points.shape[1] - 1, 6))
    rows[..., :2], rows[..., 2:4] = points[:, :-1], points[:, 1:]
    # Running on squares the corners of a ring, and closes the seams of a path.
    rows[..., 4:] = half, half if paths.closed else 0.5 * (points.shape[1] > 2)
    return rows.reshape(-1, 6)


def _lanes(segments: Array, surface: pygame.Surface) -> tuple[_Floats, Indices, Indices]:
    """A column for each lane, which segment it belongs to, and how many steps it takes.

    A lane is walked along the axis that it follows most, u, and its three pixels lie along the other, v.
    """
    middle, step = (segments[:2] + segments[2:4] - 1) / 2, segments[2:4] - segments[:2]
    sizes = np.array([[surface.width], [surface.height]]).repeat(middle.shape[1], axis=1)
    strides = np.array([[1], [surface.get_pitch() // 4]]).repeat(middle.shape[1], axis=1)
    both = np.array([middle, step, sizes, strides])
    (u, v), (du, dv), (u_size, v_size), (u_stride, v_stride) = np.where(
        abs(step[1]) > abs(step[0]), both[:, ::-1], both
    )
    slope = dv / np.where(du, du, 1)
    cos = 1 / np.hypot(1, slope)
    # A pixel is touched while its centre is within half a pixel of the stroke.
    wide, long = segments[4] + 0.5, abs(du) / cos / 2 + segments[5] + 0.5
    span = (long + wide * abs(slope)) * cos
    first = np.maximum(np.ceil(u - span), 0)
    steps = np.maximum(np.minimum(np.ceil(u + span), u_size) - first, 0).astype(int)
    counts = np.ceil(2 * wide / cos / len(_LANE)).astype(int)
    segment_of = np.arange(len(u)).repeat(counts)
    lanes = np.array(
        [-wide / cos, first, u, v, slope, cos, wide, long, v_size, u_stride, v_stride], np.float32
    )
    lanes = lanes[:, segment_of]
    lanes[0] += len(_LANE) * (np.arange(len(segment_of)) - (counts.cumsum() - counts)[segment_of])
    return lanes, segment_of, steps[segment_of]


def _covered(lanes: _Floats, steps: Indices) -> tuple[NDArray[np.int32], _Floats]:
    """The indices of the three pixels of each step, and the share of each that is covered, if positive."""
    offset, first, u, v, slope, cos, wide, long, v_size, u_stride, v_stride = lanes.repeat(steps, axis=1)
    column = first + (np.arange(len(first)) - (steps.cumsum() - steps).repeat(steps)).astype(np.float32)
    ahead = column - u
    middle = v + slope * ahead
    rows = np.ceil(middle + offset) + _LANE
    aside = (rows - middle) * cos
    cover = np.minimum(wide - abs(aside), long - abs(ahead / cos + aside * slope))
    cover *= (rows >= 0) & (rows < v_size)
    where = rows.astype(np.int32) * v_stride.astype(np.int32)
    return where + column.astype(np.int32) * u_stride.astype(np.int32), cover


def _blend(pixels: NDArray[np.uint32], where: NDArray[np.int32], cover: _Floats, ink: int, most: int) -> None:
    opacity = (cover.clip(0, 1) * most).astype(np.uint8).ravel()
    # Of a pixel that is listed twice, the last value is the one that stays: make it the stronger.
    order = opacity.argsort(kind="stable")[len(opacity) - np.count_nonzero(opacity) :]
    index, new = where.take(order).astype(np.intp), opacity.take(order).astype(np.uint32)
    new += new >> 7
    old, under = 256 - new, pixels.take(index)
    low = (under & _CHANNELS) * old + (ink & _CHANNELS) * new
    high = (under >> 8 & _CHANNELS) * old + (ink >> 8 & _CHANNELS) * new
    pixels[index] = low >> 8 & _CHANNELS | high & _CHANNELS << 8
