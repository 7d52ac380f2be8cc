"""Drives the window with real mouse and key events, as a user would."""

import time
from contextlib import contextmanager

import pygame

from conquest.app.window import Window
from conquest.model import Message
from conquest.text import say

_HELD = {"mod": pygame.KMOD_LCTRL | pygame.KMOD_LGUI, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class Driver:
    """A place is a widget's id, or a point of the table in inches. An unexpected error fails the test."""

    def __init__(self, table=None, language="en", size=(1280, 720), path=None):
        self.window = Window(table, path, language)
        self.window.on_error = _fail
        self.app = self.window.app
        self.window.display.window.size = size
        pygame.event.clear()
        self.window.step([])

    @property
    def table(self):
        return self.app.table

    def post(self, kind, **values):
        pygame.event.post(pygame.Event(kind, values))
        self.window.step(pygame.event.get())

    def has(self, widget):
        return self.app.ui.find(widget) is not None

    def shows(self, text):
        """Whether any text in the window holds this string, or this message in the window's language."""
        wanted = say(text, self.app.language) if isinstance(text, Message) else text
        return any(wanted in written for written in self.app.ui.pen.written)

    def pixel(self, place):
        ui = self.app.ui
        if not isinstance(place, str):
            x, y = self.app.camera.view.to_pixel(place)
            area = ui.pen.pixels(ui.find("table").rect)
            return area.x + x, area.y + y
        for _ in range(100):
            region = ui.find(place)
            assert region, f"no {place} among {[region.id for region in ui.regions]}"
            if region.holds(region.rect.center):
                return ui.pen.pixels(region.rect).center
            self.post(pygame.MOUSEMOTION, pos=ui.pen.pixels(region.clip).center)
            notches = (region.clip.centery - region.rect.centery) / 60
            self.post(pygame.MOUSEWHEEL, precise_x=0, precise_y=notches)
        raise AssertionError(f"{place} cannot be scrolled into view")

    def move(self, place):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(place))

    def press(self, place, button=1):
        self.move(place)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(place), button=button)

    def release(self, button=1):
        ui = self.app.ui
        self.post(pygame.MOUSEBUTTONUP, pos=[part * ui.pen.scale for part in ui.pointer], button=button)

    def click(self, place):
        self.press(place)
        self.release()

    def drag(self, start, *through, button=1):
        self.press(start, button)
        for place in through:
            self.move(place)
        self.release(button)

    def scroll(self, place, up, across=0):
        self.move(place)
        self.post(pygame.MOUSEWHEEL, precise_x=across, precise_y=up)

    @contextmanager
    def holding(self, *names):
        pygame.key.set_mods(sum(_HELD[name] for name in names))
        try:
            yield
        finally:
            pygame.key.set_mods(0)

    def key(self, name):
        """A key such as `e`, `return` or `mod+shift+z`."""
        *held, key = name.split("+")
        mod = sum(_HELD[each] for each in held)
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod, unicode="", scancode=0)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def fill(self, field, text):
        """Replace the field's text and press Enter."""
        if not (self.app.ui.focus and self.app.ui.focus.id == field):
            self.click(field)
        self.type(text) if text else self.key("backspace")
        self.key("return")

    def choose(self, action):
        """Pick the action from its menu."""
        self.click(f"menu.{self.app.actions[action].menu}")
        self.click(f"action.{action}")

    def drop_file(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def settle(self):
        """Wait for background work."""
        while self.app.jobs.running:
            time.sleep(0.01)
            self.window.step([])

    def screenshot(self, path):
        pygame.image.save(self.window.display.surface, path)


def _fail(error):
    raise error
