"""Sight: who sees whom, how surely, and where else a target would be seen."""

import math
from dataclasses import replace
from functools import partial

import pygame
import shapely
from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.drawing.view import View
from conquest.model import Message, Regiment
from conquest.play.picking import regiment_at
from conquest.rendering.screen.shapes import paint
from conquest.report import Report, Section, SectionKind
from conquest.rulings.answering import Answer, Detail
from conquest.rulings.base.picture import chosen, front_arc
from conquest.rulings.sight.margin import Margin
from conquest.rulings.sight.picture import best_rays, ray_picture, shading, sight_picture
from conquest.rulings.sight.question import Sight
from conquest.rulings.sight.rays import Ray
from conquest.rulings.sight.report import sightings_section, stand_id
from conquest.rulings.sight.rules import SightRuling, sightings
from conquest.rulings.sight.side_view import side_view
from conquest.rulings.sight.side_view_picture import side_view_picture
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.pointer import Pointer
from conquest.window.tools.common.card import ask_guess
from conquest.window.tools.common.pair_tool import PairTool

_SIDE_VIEW = (620, 156)
_LARGEST_SIZE = 12


class SightTool(PairTool):
    name = "sight"

    def __init__(self, app: App) -> None:
        super().__init__(app, Sight)
        self.shows_area = True
        self.shows_every_line = False
        self.shows_side_view = False
        self.shows_enemies = False
        # None follows the target's own Size.
        self.area_size: int | None = None
        # Which of the ruling's rays the side view follows. None is the deciding one.
        self._line: int | None = None

    def ruling(self) -> SightRuling | None:
        return shown.ruling if (shown := self.answer()) else None

    def choose(self, actor_id: str | None, target_id: str | None = None) -> None:
        super().choose(actor_id, target_id)
        self._line = None

    def report(self) -> Report | None:
        report = super().report()
        if not (report and report.reasons and self.shows_area):
            return report
        legend = Message("sight.legend", size=self._size()), Message("sight.show.area.tip")
        section = Section(Message("sight.heading.area"), notes=legend, kind=SectionKind.ASIDE)
        return replace(report, sections=(*report.sections, section))

    def picture(self) -> Picture:
        viewer, table, shown = self.viewer, self.app.table, self.answer()
        if viewer is None:
            return []
        area = self._area(viewer) if self.shows_area else []
        if shown is None:
            return [*area, *front_arc(table, viewer), *chosen(table, viewer)]
        lines = shown.picture
        if (self.shows_every_line or self.app.pointed) and lines is shown.evidence:
            how = self.shows_every_line, self.app.pointed, shown.detail >= Detail.FULL
            evidence = self.app.background.latest((self, "lit"), sight_picture, shown.ruling, *how)
            lines = evidence or lines
        if self.shows_side_view and (ray := self._followed(shown)):
            return [*area, *lines, *ray_picture(ray, 3.4)]
        return [*area, *lines]

    def controls(self, column: Column) -> None:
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
        if self.shows_side_view and (shown := self.answer()) and (ray := self._followed(shown)):
            self._paint_side_view(area, shown.ruling, ray)
        super().paint(area)

    def on_click(self, pointer: Pointer) -> None:
        """A click on a line shows it from the side."""
        shown = self.answer()
        if shown and not regiment_at(self.app.table, pointer.at, pointer.reach / 2):
            ruling = shown.ruling
            best = best_rays(ruling, _deciding(shown))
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

    def _pointed_stand(self) -> int | None:
        """The front-rank stand whose row is under the pointer."""
        viewer = self.viewer
        stands = range(viewer.all_stands if viewer else 0)
        return next((n for n in stands if viewer and stand_id(viewer, n) in self.app.pointed), None)

    def _size(self) -> int:
        if self.area_size is not None:
            return self.area_size
        return (
            self.app.table.own_size(self.target)
            if self.target and not self.target.garrison
            else self._held_size()
        )

    def _held_size(self) -> int:
        """L5: an occupier is seen at its garrison's Size. With no target, the area is for infantry."""
        return self.app.table.piece(self.target.garrison).size if self.target and self.target.garrison else 1

    def _area(self, viewer: Regiment) -> Picture:
        ignoring = (self.target.id,) if self.target else ()
        slot = self, "area", viewer.id
        return (
            self.app.background.latest(slot, shading, self.app.table, viewer.id, self._size(), ignoring) or []
        )

    def _toggle_enemies(self) -> None:
        self.shows_enemies = not self.shows_enemies

    def _list_enemies(self, column: Column, viewer: Regiment) -> None:
        # Two rulings for every enemy are too many for each frame of a drag.
        ask = partial(self.app.background.fresh, (self, "enemies"), sightings, self.app.table, viewer.id)
        if (enemies := ask() if self.is_at_rest() else None) is None:
            column.note(Message("waiting.job"))
            return
        section = sightings_section(viewer, enemies)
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

    def _followed(self, shown: Answer[SightRuling]) -> Ray | None:
        """The line last clicked or pointed at in the panel, or else the one that decides."""
        ruling, deciding = shown.ruling, _deciding(shown)
        best = best_rays(ruling, deciding)
        for ray in best:
            if ray.viewer_stand == self._pointed_stand():
                self._follow(ruling, ray)
        if self._line is not None and self._line < len(ruling.rays):
            return ruling.rays[self._line]
        return (
            deciding.ray if deciding else min(best, key=lambda ray: (not ray.clear, ray.length), default=None)
        )

    def options(self, column: Column) -> None:
        if self.viewer is None or not column.details(Message("sight.show")):
            return
        for name in ("area", *(("every_line", "side_view") if self.target else ())):
            label, tip = Message(f"sight.show.{name}", size=self._size()), Message(f"sight.show.{name}.tip")
            column.checkbox(
                label, getattr(self, f"shows_{name}"), partial(setattr, self, f"shows_{name}"), tip=tip
            )
        if self.shows_area:
            column.count(
                Message("term.size"),
                self._size(),
                partial(setattr, self, "area_size"),
                (0, _LARGEST_SIZE),
                id="sight.size",
            )

    def _paint_side_view(self, area: FRect, ruling: SightRuling, ray: Ray) -> None:
        """At the foot of the table's area, or at its head if that hides less of the line."""
        ui, pen = self.app.ui, self.app.ui.pen
        size = min(_SIDE_VIEW[0], area.width - 20), _SIDE_VIEW[1]
        left = area.centerx - size[0] / 2
        line = (self.app.camera.view.to_pixels([ray.start, ray.end]) / pen.scale + area.topleft).tolist()
        box = min(
            (FRect((left, top), size) for top in (area.bottom - size[1] - 10, area.y + 10)),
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


def _deciding(shown: Answer[SightRuling]) -> Margin | None:
    """Only a full answer has made the search for it."""
    return shown.ruling.deciding if shown.detail >= Detail.FULL else None
