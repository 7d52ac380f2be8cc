"""Drives the window with real mouse and key events, as a user would."""

import time
from contextlib import contextmanager
from functools import cached_property

import pygame

from conquest.i18n.catalogue import say
from conquest.model import Message
from conquest.widgets.loop import worth_handling
from conquest.widgets.sdl import waiting_events
from conquest.window.app import TOOLBAR
from conquest.window.window import Window
from tests import devices

_HELD = {"mod": pygame.KMOD_LCTRL | pygame.KMOD_LGUI, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}

_SETUP_STEPS = "scenario", "generate", "mirror", "balance", "check", "armies", "agreement"
_OFFERED = {
    ("mode.setup", "step.print"): ("sheet", "sheet_map", "referee_card", "event"),
    ("mode.play",): ("start_game", "start_record", "timeline", "add_note", "discard_record"),
    ("mode.learn",): ("basics", "lessons", "practice", "rules", "example_game", "open_lesson"),
}


class Driver:
    """A place is a widget's id, or a point of the table in inches. An unexpected error fails the test."""

    def __init__(
        self, table=None, language="en", size=(1280, 720), path=None, real_timing=False, as_opened=False
    ):
        """Unless `as_opened`, the example is in Sight and any other table in Set up, with all unfolded."""
        self.window = Window(table, path, language)
        self.window.on_error = _fail
        self.app = self.window.app
        self.after_step = lambda: None
        if not real_timing:
            # So that what a frame shows does not hang on how busy the machine is.
            self.app.background.frame_budget = self.app.background.drag_budget = 600
        self.window.display.window.size = size or self.window.display.window.size
        if not as_opened:
            self.app.use("arrange" if table else "sight")
            self.app.ui.opened |= {"report.all", "sight.show", "charge.steering", "clash.others"}
        pygame.event.clear()
        self.window.start() if real_timing else self.window.step([])

    @property
    def table(self):
        return self.app.table

    @cached_property
    def _wheel(self):
        return devices.Wheel()

    def post(self, kind, **values):
        pygame.event.post(pygame.Event(kind, values))
        self.step()

    def step(self):
        self.window.step(worth_handling(waiting_events()))
        while self.app.background.frame_budget > 1 and not self.window.is_up_to_date:
            self.window.step([])
        self.after_step()

    def wheel(self, up, across=0):
        """One report of a wheel or, in fractions, of a touchpad. The pointer stays where it is."""
        self._wheel.turn(across, up)
        self.step()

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
            self.wheel((region.clip.centery - region.rect.centery) / 60)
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
        self.wheel(up, across)

    def swipe(self, place, up, across=0, spread=0):
        """Two fingers on a touchpad, in 64 small reports. Their distance wavers, and grows by `spread`."""
        self.move(place)
        devices.touch(pygame.FINGERDOWN)
        for report in range(64):
            devices.spread_fingers(spread / 64 + 0.004 * (-1) ** report)
            self._wheel.turn(across / 64, up / 64)
        devices.touch(pygame.FINGERUP)
        self.step()

    @contextmanager
    def holding(self, *names):
        pygame.key.set_mods(sum(_HELD[name] for name in names))
        try:
            yield
        finally:
            pygame.key.set_mods(0)

    def key(self, name, labelled=None):
        """A key such as `e`, `return` or `mod+shift+z`. Another layout has it `labelled` otherwise."""
        *held, key = name.split("+")
        mod = sum(_HELD[each] for each in held)
        code = ord(labelled) if labelled else pygame.key.key_code(key)
        place = getattr(pygame, f"KSCAN_{key.upper()}", 0)
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode="", scancode=place)

    def type(self, text):
        devices.type_text(text)
        self.step()

    def compose(self, text):
        """Show text in an input method, without confirming it."""
        devices.compose(text)
        self.step()

    def fill(self, field, text):
        """Replace the field's text and press Enter."""
        if not (self.app.ui.focus and self.app.ui.focus.id == field):
            self.click(field)
        self.type(text) if text else self.key("backspace")
        self.key("return")

    def choose(self, action):
        """Go to the menu, mode or step that offers it, and pick it there."""
        if action in self.app.actions and (menu := self.app.actions[action].menu):
            way = [f"menu.{menu}", f"action.{action}"]
        elif action in _SETUP_STEPS:
            way = ["mode.setup"] * (self.app.workspace.mode != "setup") + ["step.terrain", f"step.{action}"]
        else:
            way = [
                *next((way for way, names in _OFFERED.items() if action in names), ["mode.setup"]),
                f"action.{action}",
            ]
        for widget in way:
            # A mode's own panel comes with a second click on it.
            if widget == way[-1] and not self.has(widget):
                self.click(way[0])
            self.click(widget)

    def use(self, tool):
        """By its number key."""
        self.key(str(TOOLBAR.index(tool) + 1))

    def drop_file(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def settle(self):
        """Wait for background work."""
        while self.app.background.running or not self.window.is_up_to_date:
            time.sleep(0.01)
            self.window.step([])

    def until(self, condition):
        """Draws frames until it holds."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)
            self.window.step([])

    def screenshot(self, path):
        pygame.image.save(self.window.display.surface, path)


def _fail(error):
    raise error
