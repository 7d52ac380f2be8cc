"""The field being typed in: its keys, its clicks, and what an input method is composing."""

import sys
import time

import pygame

from conquest.drawing import theme
from conquest.rendering.screen import fonts
from conquest.widgets.keys import has_mod, key_name
from conquest.widgets.line import TextLine
from conquest.widgets.pen import BODY, Pen

_DOUBLE_CLICK = 0.35
_MAC_ENDS = {"left": "home", "right": "end"}


class TextEntry:
    """Its rectangle and the positions in the events that it is given are in pixels."""

    def __init__(self, text: str, rect: pygame.Rect, scale: float) -> None:
        self.composing = ""
        self._line = TextLine(text)
        self._rect, self._pixels = rect, round(BODY * scale)
        self._scrolled = 0
        self._selecting = False
        self._clicked_at = -_DOUBLE_CLICK
        pygame.key.start_text_input()

    @property
    def text(self) -> str:
        return self._line.text

    def finish_composing(self) -> None:
        """Keep what the input method shows, which it would throw away as the field is left."""
        if self.composing:
            self._line.insert(self.composing)
            self.composing = ""

    def close(self) -> None:
        pygame.key.stop_text_input()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self._line.insert(event.text)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._selecting = False
        elif self.composing:
            return
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos[0])
        elif event.type == pygame.MOUSEMOTION and self._selecting:
            self._line.move_to(self._place(event.pos[0]), selecting=True)

    def draw(self, pen: Pen, rect: pygame.Rect, density: float) -> None:
        self._rect, self._pixels = rect, round(BODY * pen.scale)
        text, (start, end), caret = self.text, self._line.span, self._line.caret
        if self.composing:
            text = text[:start] + self.composing + text[end:]
            caret = end = start + len(self.composing)
            pen.written.append(self.composing)
        image = fonts.rendered(text, self._pixels, theme.TEXT)
        left, right, caret_x = (fonts.text_width(text[:at], self._pixels) for at in (start, end, caret))
        room, thick = rect.width - 4, max(round(pen.scale), 1)
        self._scrolled = max(min(self._scrolled, caret_x, image.width - room), caret_x - room, 0)
        place = image.get_rect(midleft=(rect.x + 1 - self._scrolled, rect.centery - self._pixels * 0.04))
        marked = pygame.Rect(place.x + left, place.y, right - left, place.height)
        outer = pen.surface.get_clip()
        pen.surface.set_clip(outer.clip(rect))
        pygame.draw.rect(pen.surface, theme.CONTROL if self.composing else theme.ACCENT, marked)
        pen.surface.blit(image, place)
        if self.composing:
            pygame.draw.line(pen.surface, theme.GOOD, marked.bottomleft, marked.bottomright, 2 * thick)
        # The caret stays lit, so that an idle window has nothing to draw.
        pygame.draw.rect(pen.surface, theme.GOOD, (place.x + caret_x, place.y, thick, place.height))
        pen.surface.set_clip(outer)
        pygame.key.set_text_input_rect([round(part / density) for part in rect])

    def _press(self, event: pygame.Event) -> None:
        line, key = self._line, key_name(event).removeprefix("mod+").removeprefix("shift+")
        shift, alt = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_ALT)
        # On Windows AltGr, which types Polish ą and ć, arrives as Ctrl+Alt.
        mod = has_mod(event.mod) and not alt
        if mod and key == "a":
            line.select_all()
        elif mod and key in ("c", "x") and line.selected:
            pygame.scrap.put_text(line.selected.encode(errors="replace").decode())
            if key == "x":
                line.insert("")
        elif mod and key == "v" and (pasted := pygame.scrap.get_text()):
            line.insert(pasted)
        elif sys.platform == "darwin":
            line.press(_MAC_ENDS.get(key, key) if mod else key, shift, by_word=alt)
        else:
            line.press(key, shift, by_word=mod)

    def _click(self, x: int) -> None:
        before, self._clicked_at = self._clicked_at, time.monotonic()
        place = self._place(x)
        if self._clicked_at - before < _DOUBLE_CLICK and place == self._line.caret:
            self._line.select_all()
        else:
            self._line.move_to(place, selecting=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            self._selecting = True

    def _place(self, x: int) -> int:
        along = x - self._rect.x + self._scrolled
        return min(
            self._line.stops(), key=lambda at: abs(fonts.text_width(self.text[:at], self._pixels) - along)
        )
