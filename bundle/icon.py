"""The icon: a red stand on the mat, looking out over its front arc."""

from pathlib import Path

from PIL import Image, ImageDraw

from conquest.drawing.theme import BLUE, GRASS, RED

_SIDE = 1024
_ARC = (138, 160, 104)
_WHITE = (255, 255, 255)


def icon() -> Image.Image:
    """Drawn on a grid of 32 squares at twice the size, and reduced for smooth edges."""
    unit = _SIDE // 16

    def at(*numbers: float) -> list[float]:
        return [number * unit for number in numbers]

    image = Image.new("RGBA", (32 * unit, 32 * unit), GRASS[:3])
    draw = ImageDraw.Draw(image)
    draw.polygon(at(9, 15, -6, 0, 38, 0, 23, 15), _ARC)
    draw.rounded_rectangle(at(9, 14.5, 23, 28), unit, RED[:3], _WHITE, unit * 2 // 3)
    draw.polygon(at(12, 21.5, 16, 18, 20, 21.5, 20, 24.5, 16, 21, 12, 24.5), _WHITE)
    for left in (9, 16):
        draw.rounded_rectangle(at(left, 4, left + 7, 9.5), unit * 2 // 3, BLUE[:3], _WHITE, unit // 2)
    shape = Image.new("L", image.size)
    ImageDraw.Draw(shape).rounded_rectangle(at(1, 1, 31, 31), 6 * unit, 255)
    image.putalpha(shape)
    return image.reduce(2)


def save_icons(folder: Path) -> None:
    """For Linux, Windows and macOS."""
    image = icon()
    image.reduce(4).save(folder / "icon.png")
    image.save(folder / "icon.ico")
    image.save(folder / "icon.icns")
