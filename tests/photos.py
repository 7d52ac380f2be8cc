"""Photographs of a known table, taken by a pinhole camera that shares no code with the straightening."""

import numpy as np
from PIL import Image, ImageDraw

TABLE_CORNERS = ((0, 0), (72, 0), (72, 48), (0, 48))


class Camera:
    def __init__(self, eye=(30, -28, 58), aim=(36, 21, 0), size=(1600, 1200), focal=0.8):
        self.eye, self.size, self.focal = np.array(eye, float), size, focal * size[0]
        ahead = _unit(np.subtract(aim, eye))
        right = _unit(np.cross(ahead, (0, 0, 1)))
        self.axes = np.array([right, np.cross(ahead, right), ahead])

    def pixel(self, point):
        right, down, ahead = self.axes @ (np.array([*point, 0]) - self.eye)
        return float(self.size[0] / 2 + self.focal * right / ahead), float(
            self.size[1] / 2 + self.focal * down / ahead
        )

    def photograph(self, *patches):
        """A green table in a brown room, with flat patches that are each (corners, colour)."""
        image = Image.new("RGB", (self.size[0] * 2, self.size[1] * 2), (90, 70, 60))
        for corners, colour in ((TABLE_CORNERS, (70, 110, 60)), *patches):
            ImageDraw.Draw(image).polygon(
                [tuple(2 * along for along in self.pixel(c)) for c in corners], colour
            )
        return image.reduce(2)


def _unit(vector):
    return vector / np.linalg.norm(vector)
