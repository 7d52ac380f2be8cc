"""Rendered photographs of a table whose truth is known. The camera shares no code with the product."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from conquest.geometry.plane import Array, Point
from conquest.model import Photo

Pixels = NDArray[np.uint8]
_ZOOM = 40
# With tall models come tall buildings, which do not move between photographs.
_TOWERS = (24, 20), (44, 28)


@dataclass(frozen=True)
class Camera:
    """It is `away` inches from `aim`, `tilt` degrees from straight above, and looks along `bearing`.

    `bend` is Brown's two radial terms, for a radius of 1 at the photograph's corners. Each side
    of `size` is a multiple of 4.
    """

    aim: Point
    away: float
    tilt: float = 0
    bearing: float = 0
    bend: Point = (0, 0)
    size: tuple[int, int] = (1600, 1200)

    def pixels(self, points: ArrayLike, height: float = 0) -> Array:
        eye, axes = self._pose()
        flat = np.asarray(points, dtype=float)
        seen = (np.column_stack([flat, np.full(len(flat), height)]) - eye) @ axes.T
        ideal = out = seen[:, :2] / seen[:, 2:] * 1.25
        for _ in range(30):
            out = ideal / self._stretch(out)
        return np.asarray(out * math.hypot(*self.size) / 2 + np.divide(self.size, 2))

    def points(self, pixels: ArrayLike, height: float = 0) -> Array:
        """Where these pixels meet the table's plane. Far away, for those above the horizon."""
        eye, axes = self._pose()
        out = (np.asarray(pixels) - np.divide(self.size, 2)) / (math.hypot(*self.size) / 2)
        rays = out * self._stretch(out) / 1.25 @ axes[:2] + axes[2]
        return np.asarray(eye[:2] + rays[:, :2] * (eye[2] - height) / np.maximum(-rays[:, 2:], 1e-3))

    def _stretch(self, out: Array) -> Array:
        squares = np.minimum((out**2).sum(axis=1, keepdims=True), 1.5)
        return np.asarray(1 + self.bend[0] * squares + self.bend[1] * squares**2)

    def _pose(self) -> tuple[Array, Array]:
        tilt, bearing = math.radians(self.tilt), math.radians(self.bearing)
        ahead = np.array(
            [math.sin(tilt) * math.sin(bearing), math.sin(tilt) * math.cos(bearing), -math.cos(tilt)]
        )
        right = np.array([math.cos(bearing), -math.sin(bearing), 0])
        return np.array([*self.aim, 0]) - self.away * ahead, np.array([right, np.cross(ahead, right), ahead])


@dataclass(frozen=True)
class Hill:
    """Round, with a pattern as rich as the mat's. It rises to its middle in so many flat `steps`.

    With a `power` of 0.5 it is a dome, and with 1 its sides slope evenly.
    """

    at: Point
    radius: float
    height: float
    steps: int = 1
    power: float = 0.5


def mat(seed: int, size: Point, contrast: float = 1) -> Pixels:
    """Mottled grass with stones, from above. Row 0 is the near edge."""
    random, (width, depth) = np.random.default_rng(seed), (round(side * _ZOOM) for side in size)
    shade = np.zeros((depth, width), np.float32)
    for grain in (3, 6, 14, 40, 120):
        noise = random.normal(0, 9, (depth // grain + 2, width // grain + 2)).astype(np.float32)
        shade += cv2.resize(noise, (width, depth), interpolation=cv2.INTER_CUBIC)
    for x, y, radius, tone in random.uniform(
        (0, 0, 2, -45), (width, depth, 7, 60), (width * depth // 9000, 4)
    ):
        cv2.circle(shade, (int(x), int(y)), int(radius), (tone,), -1)
    return np.asarray((contrast * shade[..., None] + np.array([92, 118, 70], "f")).clip(0, 255), np.uint8)


def photograph(
    ground: Pixels,
    camera: Camera,
    seed: int,
    blur: float = 0.6,
    regiments: int = 14,
    hill: Hill | None = None,
    tall: float = 1.5,
) -> Image.Image:
    """The seed places the regiments, whose models stand so `tall` on their trays, and sets the light."""
    random, (width, height) = np.random.default_rng(seed), camera.size
    image = _seen(ground, camera)[0]
    if hill:
        _hill(image, ground[::-1].copy(), camera, hill)
    for at in random.uniform((0, 0), np.divide(ground.shape[1::-1], _ZOOM), (regiments, 2)):
        _regiment(image, camera, at, random, tall)
    for spot in _TOWERS if tall > 2 else ():
        _hill(image, ground[:, ::-1].copy(), camera, Hill(spot, 2.2, tall, 12, 0.1))
    light = cv2.resize(random.uniform(0.65, 1.25, (3, 4)).astype(np.float32), camera.size, None, 0, 0, 2)
    lit = cv2.GaussianBlur(image, (0, 0), blur) * light[..., None] * random.uniform(0.85, 1.15, 3).astype("f")
    lit += 2.5 * random.standard_normal((height, width, 1), np.float32)
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def clicked(path: str, camera: Camera, size: Point, miss: ArrayLike = 0) -> Photo:
    """The photo of a whole table, with its corners clicked `miss` pixels off."""
    a, b, c, d = map(
        tuple, (camera.pixels(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size) + np.asarray(miss)).tolist()
    )
    return Photo(path, (a, b, c, d), size)


def _seen(ground: Pixels, camera: Camera, height: float = 0) -> tuple[Pixels, Array]:
    """The ground at that height, and which of its cells each pixel shows."""
    mesh = np.stack(np.meshgrid(*(np.arange(-2, side + 4, 4) for side in camera.size)), axis=2)
    coarse = (camera.points(mesh.reshape(-1, 2), height) * _ZOOM - 0.5).reshape(mesh.shape).astype(np.float32)
    cells = cv2.resize(coarse, None, fx=4, fy=4)[4:-4, 4:-4].clip(-9, 3e4)
    x, y = cv2.split(cells)
    image = cv2.remap(ground, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_CONSTANT, (60, 45, 40))
    return np.asarray(image, np.uint8), np.asarray(cells)


def _hill(image: Pixels, pattern: Pixels, camera: Camera, hill: Hill) -> None:
    for step in range(hill.steps):
        top, cells = _seen(pattern, camera, hill.height * (step + 1) / hill.steps)
        x, y = cv2.split(cells)
        radius = hill.radius * (1 - step / hill.steps) ** hill.power
        within = np.hypot(x / _ZOOM - hill.at[0], y / _ZOOM - hill.at[1]) < radius
        np.copyto(image, top, where=within[..., None])


def _regiment(image: Pixels, camera: Camera, at: Array, random: np.random.Generator, tall: float) -> None:
    angle, colour = random.uniform(0, math.tau), random.uniform(30, 230, 3)
    axes = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    tray = at + np.array([(0, 0), (6.4, 0), (6.4, 4.25), (0, 4.25)]) @ axes
    pixels = camera.pixels(tray)
    if np.abs(camera.points(pixels) - tray).max() > 0.5:
        return
    cv2.fillPoly(image, [pixels.astype(np.int32)], (50, 45, 40), cv2.LINE_AA)
    feet = at + (np.argwhere(np.ones((6, 4))) + 0.5) * 1.06 @ axes
    thickness = int(np.clip(np.linalg.norm(pixels[1] - pixels[0]) / 11, 1, 200))
    for foot, head in zip(
        camera.pixels(feet).astype(int), camera.pixels(feet, tall).astype(int), strict=True
    ):
        cv2.line(image, foot.tolist(), head.tolist(), (colour * random.uniform(0.6, 1.1)).tolist(), thickness)
        cv2.circle(image, head.tolist(), thickness // 3, (220, 200, 180), -1)
