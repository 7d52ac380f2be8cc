"""The field being typed in: pygame_gui's text line, mended to show what an input method is composing."""

from functools import lru_cache

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from conquest.paths import font_file
from conquest.picture import theme
from conquest.picture.primitives import Colour
from conquest.picture.screen import fonts
from conquest.ui.pen import BODY, Pen

_LONGEST = 500


class Entry:
    """Its rectangle and the positions in the events that it is given are in pixels."""

    def __init__(self, text: str, rect: pygame.Rect, scale: float) -> None:
        self.composing = ""
        self._manager = _manager(round(BODY * scale))
        self._manager.clear_and_reset()  # type: ignore[no-untyped-call]
        self._line = UITextEntryLine(rect, self._manager)
        self._line.set_text(text)
        self._line.set_text_length_limit(max(_LONGEST, len(text)))
        self._line.focus()  # type: ignore[no-untyped-call]
        self._line.edit_position = len(text)
        self._line.select_range = [0, len(text)]
        pygame.key.start_text_input()

    @property
    def text(self) -> str:
        return self._line.get_text()

    def close(self) -> None:
        pygame.key.stop_text_input()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.MOUSEMOTION:
            self._manager.mouse_position = event.pos
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            for character in event.text:
                self._line.process_event(pygame.Event(pygame.TEXTINPUT, text=character))
        elif not (self.composing and event.type == pygame.KEYDOWN):
            self._line.process_event(event)
        self._line.update(0.001)

    def draw(self, pen: Pen, rect: pygame.Rect, density: float) -> None:
        if rect.size != self._line.rect.size:
            self._line.set_dimensions(rect.size)
        self._line.set_position(rect.topleft)
        # The caret stays lit, so that an idle window has nothing to draw.
        self._line.cursor_has_moved_recently = True
        self._line.update(0.001)
        if self._line.image:
            pen.surface.blit(self._line.image, rect, special_flags=pygame.BLEND_PREMULTIPLIED)
        pygame.key.set_text_input_rect([round(part / density) for part in rect])
        if self.composing:
            self._draw_composing(pen, rect)

    def _draw_composing(self, pen: Pen, rect: pygame.Rect) -> None:
        pixels = round(BODY * pen.scale)
        start, end = self._line.select_range
        before = self.text[: min(start, end) if start != end else self._line.edit_position]
        image = fonts.rendered(self.composing, pixels, theme.TEXT)
        place = image.get_rect(midleft=(rect.x + fonts.text_width(before, pixels), rect.centery))
        place.right = min(place.right, rect.right)
        pygame.draw.rect(pen.surface, theme.CONTROL, place)
        pen.surface.blit(image, place)
        pygame.draw.line(pen.surface, theme.GOOD, place.bottomleft, place.bottomright, 2)
        pen.written.append(self.composing)


@lru_cache(maxsize=1)
def _manager(pixels: int) -> UIManager:
    colours = {
        "dark_bg": theme.BACKDROP,
        "normal_text": theme.TEXT,
        "selected_text": theme.WHITE,
        "selected_bg": theme.ACCENT,
        "text_cursor": theme.GOOD,
    }
    style = {
        "font": {"name": "noto_sans_jp_field", "size": str(pixels), "regular_path": str(font_file())},
        "colours": {name: _code(colour) for name, colour in colours.items()},
        "misc": {"shape": "rectangle", "border_width": "0", "shadow_width": "0", "padding": "1,0"},
    }
    return UIManager((16384, 16384), {"text_entry_line": style}, enable_live_theme_updates=False)


def _code(colour: Colour) -> str:
    return "#" + bytes(colour[:3]).hex()
