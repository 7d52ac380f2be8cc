"""What can be pointed at and typed in. Each frame registers its regions; events go to the last frame's."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from conquest.drawing import theme
from conquest.geometry.plane import Point
from conquest.model import Language, Value
from conquest.widgets.display import Display
from conquest.widgets.entry import TextEntry
from conquest.widgets.keys import key_name
from conquest.widgets.pen import SMALL, Pen

Callback = Callable[[], object]
_TIP_DELAY = 0.5
_SCROLL_STEP = 48


@dataclass(frozen=True)
class Field:
    """`on_commit` gets the text when the field is left, `on_change` at each key. Enter adds `on_enter`."""

    text: str
    on_commit: Callable[[str], object]
    on_change: Callable[[str], object] | None = None
    on_enter: Callback | None = None


@dataclass
class Region:
    """`on_slide` gets the pointer from press to release. `scrolls` marks a scrolling box."""

    id: str
    rect: FRect
    on_click: Callback | None = None
    on_press: Callback | None = None
    on_slide: Callable[[Point], object] | None = None
    tip: Value = ""
    field: Field | None = None
    scrolls: bool = False
    clip: FRect | None = None

    def holds(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))


@dataclass(frozen=True)
class _Cached:
    """A part of the window as it was last drawn, and all that it was drawn from."""

    inputs: object
    image: pygame.Surface
    regions: list[Region]
    written: list[str]


class Ui:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.pen = Pen(display.surface, 1.0, "en")
        self.regions: list[Region] = []
        self.pointer: Point = (-1, -1)
        self.hovered: Region | None = None
        # Ids of the things that the text under the pointer speaks of.
        self.pointed: tuple[str, ...] = ()
        self.offsets: dict[str, float] = {}
        self.heights: dict[str, float] = {}
        # The ids of the detail views that are open.
        self.opened: set[str] = set()
        # When the window should next be drawn if nothing happens.
        self.wake_at: float | None = None
        self.focus: Region | None = None
        self._entry: TextEntry | None = None
        self._wanted_focus: str | None = None
        # The field that Tab has left, and whether it goes forward (1) or back (-1).
        self._tabbed: tuple[Region, int] | None = None
        self._pressed: Region | None = None
        self._hover_since = 0.0
        self._seen: Counter[str] = Counter()
        self._cache: dict[str, _Cached] = {}

    def new_pen(self, language: Language, scale: float | None = None) -> Pen:
        return Pen(self.display.surface, self.display.scale(scale), language, self.display.shortfall(scale))

    def begin(self, pen: Pen) -> None:
        self._hover()
        self.pen, pen.written, pen.boxes = pen, [], []
        pen.surface.set_clip(None)
        self.regions, self.pointed, self.wake_at, self._seen = [], (), None, Counter()

    def end(self) -> None:
        if self.focus and not self.find(self.focus.id):
            self._blur()
        if self._tabbed:
            self._next_field(*self._tabbed)
        if self._hover():
            self.wake_in(0)
        self._draw_tip()

    def wake_in(self, seconds: float) -> None:
        moment = time.monotonic() + seconds
        self.wake_at = min(moment, self.wake_at or moment)

    def add(self, region: Region) -> bool:
        """Register a region over all before it. True if the pointer is on it."""
        self._seen[region.id] += 1
        if self._seen[region.id] > 1:
            region.id += f"#{self._seen[region.id]}"
        region.clip = self.pen.clip
        self.regions.append(region)
        if region.field and region.id == self._wanted_focus:
            self._focus_on(region)
        return self.hovered is not None and self.hovered.id == region.id

    def draw_cached(self, name: str, rect: FRect, inputs: object, draw: Callback) -> None:
        """Draw a part that fills its box, or repeat its pixels and regions if `inputs` are as they were.

        The inputs must hold all that it shows or that its callbacks close over. It cannot have fields.
        """
        pen, area = self.pen, self.pen.pixels(rect).clip(self.pen.surface.get_rect())
        hovered = self.hovered.id if self.hovered and self.hovered.rect.colliderect(rect) else None
        scroll = self.offsets.get(name), self.heights.get(name)
        inputs = inputs, area, pen.scale, pen.magnified, pen.language, hovered, scroll
        cached = self._cache.get(name)
        if cached and cached.inputs == inputs:
            pen.surface.blit(cached.image, area)
            self.regions += cached.regions
            self._seen.update(region.id for region in cached.regions)
            pen.written += cached.written
            return
        regions, written = len(self.regions), len(pen.written)
        draw()
        image = pen.surface.subsurface(area).copy()
        self._cache[name] = _Cached(inputs, image, self.regions[regions:], pen.written[written:])

    def find(self, region_id: str) -> Region | None:
        return next((region for region in self.regions if region.id == region_id), None)

    def hit(self) -> Region | None:
        return next((region for region in reversed(self.regions) if region.holds(self.pointer)), None)

    def give_focus(self, region_id: str) -> None:
        """Start typing in that field when it is next drawn."""
        self._wanted_focus = region_id

    def draw_entry(self, region: Region, placeholder: Value) -> bool:
        """Draw the field's caret and text if it has the focus."""
        if not (self._entry and self.focus and self.focus.id == region.id):
            return False
        self.focus = region
        self._entry.draw(self.pen, self._entry_rect(region), self.display.density)
        if not (self._entry.text or self._entry.composing):
            self.pen.text(placeholder, region.rect.inflate(-20, 0), theme.MUTED)
        return True

    def commit(self) -> None:
        """Leave the field that has the focus, handing over its text if that has changed."""
        if self._entry and self.focus and self.focus.field:
            self._entry.finish_composing()
            field, text = self.focus.field, self._entry.text
            self._blur()
            if text != field.text:
                field.on_commit(text)

    def track(self, event: pygame.Event) -> None:
        """Follow the pointer."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            ratio = self.display.density / self.pen.scale
            self.pointer = event.pos[0] * ratio, event.pos[1] * ratio
        elif event.type == pygame.WINDOWLEAVE and not self._pressed:
            self.pointer = (-1, -1)

    def leaves_field(self, event: pygame.Event) -> bool:
        """Whether this is a click away from the focused field. `commit` and draw again before handling it."""
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT
        return bool(self.focus and is_click and not self.focus.holds(self.pointer))

    def handle(self, event: pygame.Event) -> bool:
        """True if a widget took the event. Call `track` first."""
        if self._entry and self._type(self._entry, event):
            return True
        if event.type == pygame.MOUSEWHEEL:
            return self._scroll(event.y)
        if event.type == pygame.MOUSEMOTION and self._pressed and self._pressed.on_slide:
            self._pressed.on_slide(self.pointer)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press()
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release()
        return False

    def _press(self) -> bool:
        region = self.hit()
        self._pressed, self._hover_since = None, float("inf")
        if region is None:
            return False
        if region.field:
            self._focus_on(region)
        elif region.on_press:
            region.on_press()
        elif region.on_click or region.on_slide:
            self._pressed = region
            if region.on_slide:
                region.on_slide(self.pointer)
        else:
            return False
        return True

    def _release(self) -> bool:
        pressed, self._pressed, region = self._pressed, None, self.hit()
        if pressed and region and region.id == pressed.id and region.on_click:
            region.on_click()
        return pressed is not None

    def _scroll(self, notches: float) -> bool:
        top = self.hit()
        for region in reversed(self.regions):
            if region.scrolls and region.holds(self.pointer) and top and top.clip:
                if not region.rect.inflate(2, 2).contains(top.rect.clip(top.clip)):
                    break
                self.offsets[region.id] = self.offsets.get(region.id, 0) - notches * _SCROLL_STEP
                return True
        return False

    def _type(self, entry: TextEntry, event: pygame.Event) -> bool:
        field = self.focus.field if self.focus else None
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pixel = round(self.pointer[0] * self.pen.scale), round(self.pointer[1] * self.pen.scale)
            entry.handle(pygame.Event(event.type, event.dict | {"pos": pixel}))
            return event.type == pygame.MOUSEBUTTONDOWN
        if field is None or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            return False
        key = key_name(event) if event.type == pygame.KEYDOWN and not entry.composing else ""
        if key == "escape":
            self._blur()
            # In a dialog the same key goes on to close it.
            return self.find("dialog.veil") is None
        if key == "return":
            self.commit()
            if field.on_enter:
                field.on_enter()
        elif key in ("tab", "shift+tab") and self.focus:
            # What was typed may bring another field, so the next one is chosen once they are drawn again.
            left = self.focus
            self.commit()
            self._tabbed = left, 1 if key == "tab" else -1
        else:
            before = entry.text
            entry.handle(event)
            if field.on_change and entry.text != before:
                field.on_change(entry.text)
        return True

    def _next_field(self, left: Region, step: int) -> None:
        self._tabbed, now = None, self.find(left.id)
        fields = [region for region in self.regions if now and region.field and region.clip == now.clip]
        if now in fields:
            self._focus_on(fields[(fields.index(now) + step) % len(fields)])
            self.wake_in(0)

    def _focus_on(self, region: Region) -> None:
        if region.field:
            self.focus, self._wanted_focus = region, None
            self._entry = TextEntry(region.field.text, self._entry_rect(region), self.pen.scale)

    def _entry_rect(self, region: Region) -> pygame.Rect:
        return self.pen.pixels(region.rect.inflate(-12, -4))

    def _blur(self) -> None:
        if self._entry:
            self._entry.close()
        self._entry = self.focus = None

    def _hover(self) -> bool:
        """Note what the pointer is on. True if that has changed."""
        before, self.hovered = self.hovered, self.hit()
        changed = (before and before.id) != (self.hovered and self.hovered.id)
        if changed:
            self._hover_since = time.monotonic()
        return changed

    def _draw_tip(self) -> None:
        if not (self.hovered and self.hovered.tip) or self._hover_since == float("inf"):
            return
        if (wait := self._hover_since + _TIP_DELAY - time.monotonic()) > 0:
            self.wake_in(wait)
            return
        pen, tip = self.pen, self.hovered.tip
        width = pen.paragraph_width(tip, 280 * pen.magnified, SMALL)
        box = FRect(
            self.pointer[0], self.hovered.rect.bottom + 6, width + 20, pen.height(tip, width, SMALL) + 12
        )
        if box.bottom > pen.bounds.bottom:
            box.bottom = self.hovered.rect.top - 6
        box.clamp_ip(pen.bounds.inflate(-8, -8))
        pen.box(box, theme.BACKDROP, 6, theme.BORDER)
        pen.paragraph(tip, box.inflate(-20, -12), size=SMALL)
