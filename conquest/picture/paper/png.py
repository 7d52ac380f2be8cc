"""The `Painter` for a PNG file. It needs no display."""

import io

import pygame
from PIL import Image, PngImagePlugin

from conquest.geometry.plane import Point
from conquest.model import Language
from conquest.picture.paper.saving import PNG_CHUNK
from conquest.picture.screen.painter import ScreenPainter
from conquest.picture.theme import WHITE


class Png(ScreenPainter):
    """One white page of `size` points."""

    def __init__(self, size: Point, language: Language, scale: float = 1.0) -> None:
        surface = pygame.Surface((round(size[0] * scale), round(size[1] * scale)), depth=32)
        surface.fill(WHITE)
        super().__init__(surface, language, scale)

    def as_bytes(self) -> bytes:
        stream, pixels = io.BytesIO(), pygame.image.tobytes(self.surface, "RGB")
        chunks = PngImagePlugin.PngInfo()
        chunks.add(PNG_CHUNK, b"")
        Image.frombytes("RGB", self.surface.size, pixels).save(
            stream, "PNG", compress_level=3, pnginfo=chunks
        )
        return stream.getvalue()
