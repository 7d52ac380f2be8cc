"""Sight: who sees whom, how surely, and where else a target would be seen."""

import math
from functools import partial

import pygame
import shapely
from pygame import FRect

from conquest.app.answers import if_ready
from conquest.app.app import App
from conquest.app.editing.picking import regiment_at
from conquest.app.pointer import Pointer
from conquest.app.tools.common.close_call import DisputeTool
from conquest.app.tools.common.pair_tool import PairTool
from conquest.app.tools.common.profiles import ask_guess
from conquest.model import Message, Regiment
from conquest.picture import theme
from conquest.picture.overlays.side_view import side_view_picture
from conquest.picture.overlays.sight import best_rays, chosen, front_arc, ray_picture, shading, sight_picture
from conquest.picture.primitives import Picture
from conquest.picture.screen.shapes import paint
from conquest.picture.view import View
from conquest.rules.sight.rays import Ray
from conquest.rules.sight.rulings import SightRuling, line_of_sight, sightings
from conquest.rules.sight.side_view import side_view
from conquest.rules.sight.visible_area import shading_of
from conquest.text import Report
from conquest.text.reports.sight import sight_report, sightings_section, stand_id
from conquest.ui.column import Column
from conquest.ui.controls import Button, draw_button
from conquest.ui.ui import Region

_SIDE_VIEW = (620, 156)
_LARGEST_SIZE = 12


class Sight(PairTool, DisputeTool):
    name = "sight"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shows_area = True
        self.shows_every_line = False
        self.shows_side_view = False
        self.shows_enemies = False
        # None follows the target's own Size.
        self.area_size: int | None = None
        # Which of the ruling's rays the side view follows. None is the deciding one.
        self._line: int | None = None

    def ruling(self) -> SightRuling | None:
        if not (self.viewer and self.target):
            return None
        return self.kept("ruling", partial(line_of_sight, self.app.table, self.viewer.id, self.target.id))

    def choose(self, viewer_id: str | None, target_id: str | None = None) -> None:
        super().choose(viewer_id, target_id)
        self._line = None

    def report(self) -> Report | None:
        ruling, thorough = self.ruling(), self._is_thorough()
        if ruling is None:
            return None
        shaded = self._size() if self.shows_area else None
        return self.kept(("report", thorough, shaded), partial(sight_report, ruling, thorough, shaded))

    def picture(self) -> Picture:
        viewer, table, ruling = self.viewer, self.app.table, self.ruling()
        if viewer is None:
            return []
        picture = self._area(viewer) if self.shows_area else []
        if ruling is None:
            return [*picture, *front_arc(table, viewer), *chosen(table, viewer)]
        how = self.shows_every_line, self.app.pointed, self._is_thorough()
        picture = picture + self.kept(how, partial(sight_picture, ruling, *how))
        if self.shows_side_view and (ray := self._followed(ruling)):
            picture += ray_picture(ray, 3.4)
        return picture

    def disputed(self) -> SightRuling | None:
        return self.ruling()

    def controls(self, column: Column) -> None:
        self.draw_close_call(column)
        if self.viewer is None or self.app.workspace.concealed:
            return
        if self.target:
            enemies = Button(
                Message("sight.show.enemies"),
                self._toggle_enemies,
                self.shows_enemies,
                Message("sight.show.enemies.tip"),
            )
            column.buttons(self.swap_button(), enemies)
        for regiment in (self.viewer, self.target):
            ask_guess(self.app, column, regiment, "size")
        if self.shows_enemies or not self.target:
            self._list_enemies(column, self.viewer)

    def paint(self, area: FRect) -> None:
        if self.viewer is None or self.app.workspace.concealed:
            return
        self._paint_switches(area)
        if self.shows_side_view and (ruling := self.ruling()) and (ray := self._followed(ruling)):
            self._paint_side_view(area, ruling, ray)

    def on_click(self, pointer: Pointer) -> None:
        """A click on a line shows it from the side."""
        ruling = if_ready(self.ruling)
        if (
            ruling
            and not self.app.workspace.concealed
            and not regiment_at(self.app.table, pointer.at, pointer.reach / 2)
        ):
            best = best_rays(ruling, ruling.deciding)
            drawn = [ray for ray in ruling.rays if ray.clear or self.shows_every_line]
            for rays in (best, drawn):
                gaps = [
                    shapely.LineString([ray.start, ray.stop]).distance(shapely.Point(pointer.at))
                    for ray in rays
                ]
                if gaps and min(gaps) < pointer.reach / 2:
                    self._follow(ruling, rays[gaps.index(min(gaps))])
                    self.shows_side_view = True
                    return
        super().on_click(pointer)

    def _is_thorough(self) -> bool:
        """Whether to show how sure the ruling is. With a garrison that takes many searches, so it waits."""
        if any(each and each.garrison for each in (self.viewer, self.target)) and not self.is_at_rest():
            return False
        ruling = self.ruling()
        return bool(ruling and self.kept_if_ready("searches", partial(sight_report, ruling)))

    def _pointed_stand(self) -> int | None:
        """The front-rank stand whose row is under the pointer."""
        viewer = self.viewer
        stands = range(viewer.all_stands if viewer else 0)
        return next((n for n in stands if viewer and stand_id(viewer, n) in self.app.pointed), None)

    def _size(self) -> int:
        if self.area_size is not None:
            return self.area_size
        ruling = self.ruling()
        return ruling.target_sizes[0].own if ruling else 1

    def _area(self, viewer: Regiment) -> Picture:
        ignoring = (self.target.id,) if self.target else ()
        table, size = self.app.table, self._size()

        def shade() -> Picture:
            return shading(table, shading_of(table, viewer.id, size, ignoring))

        return self.kept_if_ready(("area", size), shade) or []

    def _toggle_enemies(self) -> None:
        self.shows_enemies = not self.shows_enemies

    def _list_enemies(self, column: Column, viewer: Regiment) -> None:
        # Two rulings for every enemy are too many for each frame of a drag.
        work = partial(sightings, self.app.table, viewer.id)
        if (found := self.kept_if_ready("enemies", work) if self.is_at_rest() else None) is None:
            column.note(Message("waiting.job"))
            return
        section = sightings_section(viewer, found)
        column.heading(section.heading)
        for row in section.rows:
            (enemy_id,) = row.ids
            column.row(
                row.label,
                row.value,
                theme.TONES[row.tone],
                on_click=partial(self.choose, viewer.id, enemy_id),
                ids=row.ids,
                selected=self.target is not None and self.target.id == enemy_id,
                id=f"sight.enemy.{enemy_id}",
            )
        for note in section.notes:
            column.note(note)

    def _follow(self, ruling: SightRuling, ray: Ray) -> None:
        self._line = ruling.rays.index(ray) if ray in ruling.rays else None

    def _followed(self, ruling: SightRuling) -> Ray | None:
        """The line last clicked or pointed at in the panel, or else the one that decides."""
        deciding = ruling.deciding if self._is_thorough() else None
        best = best_rays(ruling, deciding)
        for ray in best:
            if ray.viewer_stand == self._pointed_stand():
                self._follow(ruling, ray)
        if self._line is not None and self._line < len(ruling.rays):
            return ruling.rays[self._line]
        return (
            deciding.ray if deciding else min(best, key=lambda ray: (not ray.clear, ray.length), default=None)
        )

    def _switches(self) -> list[Button]:
        size = self._size()

        def switch(name: str) -> Button:
            on = getattr(self, f"shows_{name}")
            label, tip = Message(f"sight.show.{name}", size=size), Message(f"sight.show.{name}.tip")
            return Button(label, partial(setattr, self, f"shows_{name}", not on), on, tip)

        def step(sign: str, name: str, to: int) -> Button:
            act = partial(setattr, self, "area_size", to) if 0 <= to <= _LARGEST_SIZE else None
            return Button(sign, act, tip=Message("sight.show.size"), id=f"sight.show.{name}")

        steps = [step("−", "smaller", size - 1), step("+", "larger", size + 1)] if self.shows_area else []
        return [switch("area"), *steps, *(map(switch, ("every_line", "side_view")) if self.target else ())]

    def _paint_switches(self, area: FRect) -> None:
        """Over the table, as the foot of a long ruling is out of sight in the panel."""
        x = area.x + 10
        for button in self._switches():
            rect = FRect(x, area.y + 8, max(self.app.ui.pen.width(button.label) + 22, 28), 28)
            if rect.right < area.right:
                draw_button(self.app.ui, rect, button)
            x = rect.right + 4

    def _paint_side_view(self, area: FRect, ruling: SightRuling, ray: Ray) -> None:
        """At the foot of the table's area, or at its head if that hides less of the line."""
        ui, pen = self.app.ui, self.app.ui.pen
        size = min(_SIDE_VIEW[0], area.width - 20), _SIDE_VIEW[1]
        left = area.centerx - size[0] / 2
        line = (self.app.camera.view.to_pixels([ray.start, ray.end]) / pen.scale + area.topleft).tolist()
        box = min(
            (FRect((left, top), size) for top in (area.bottom - size[1] - 10, area.y + 42)),
            key=lambda spot: math.dist(*hidden) if (hidden := spot.inflate(60, 60).clipline(*line)) else 0,
        )
        ui.add(Region("sight.side_view", box))
        pen.box(box, theme.PANEL, 10, theme.BORDER)
        inner = box.inflate(-16, -12)
        pixels = pen.pixels(inner).clip(pen.surface.get_rect())
        if pixels.width > 160:
            picture = side_view_picture(side_view(ruling.lines, ray), inner.width, inner.height)
            view = View(pixels.size, (inner.width / 2, inner.height / 2), pen.scale, pen.scale)
            surface: pygame.Surface = pen.surface.subsurface(pixels)
            paint(surface, picture, view, pen.language)


TOOL = Sight
