"""The tool for a question about one or two regiments: they are clicked, and its options are ticked."""

from functools import partial
from typing import Any

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.model import Message, Regiment, Side, Value
from conquest.model.battlefield import GAINS
from conquest.model.objectives import MarkerStand
from conquest.play.card import gain_presses
from conquest.play.card_rules import switches
from conquest.play.offers import ATTACKS, Glance, glances
from conquest.play.picking import marker_at, regiment_at
from conquest.rulings.base.markers import marker_stand, target_of
from conquest.rulings.base.picture import chosen
from conquest.rulings.question import Question
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Pointer
from conquest.window.tools.common.card import draw_presses
from conquest.window.tools.common.question_tool import QuestionTool

_GLANCE = 250


class PairTool(QuestionTool):
    """A click on an enemy makes it the target, and one more makes it the actor. A friend acts at once.

    Its hints are the keys `tool.<name>.hint`, and `tool.<name>.hint.target` while it waits for a target.
    """

    def __init__(self, app: App, kind: type[Question[Any]]) -> None:
        super().__init__(app)
        self.name, self._kind = kind.name, kind
        # The options that are not a regiment's gains, or all of them away from the user's own table.
        self.ticked: set[str] = set()

    def question(self) -> Question[Any] | None:
        if (viewer := self.viewer) is None:
            return None
        ids = [regiment.id for regiment in (viewer, self.target) if regiment]
        return self._kind.from_clicks(ids, {*self.ticked, *self.app.table.gains_of(viewer.id)})

    @property
    def target(self) -> Regiment | None:
        target = self.viewer and target_of(self.app.table, self.viewer, self.app.workspace.target)
        return None if isinstance(target, MarkerStand) and self.name not in ATTACKS else target

    def swap(self) -> None:
        if (viewer := self.viewer) and (target := self.target) and not isinstance(target, MarkerStand):
            self.choose(target.id, viewer.id)
            self.app.select(target.id)

    def first_viewers(self) -> list[Regiment]:
        """Who acts if a key chooses the tool before any regiment is clicked, the likeliest first."""
        return sorted(self.app.table.regiments, key=lambda regiment: regiment.side != Side.RED)

    def start(self) -> None:
        if self.viewer is None and (viewers := self.first_viewers()):
            enemies = (
                regiment.id for regiment in self.app.table.regiments if regiment.side != viewers[0].side
            )
            self.choose(viewers[0].id, next(enemies, None))

    def hint(self) -> Value:
        if len(self.app.table.regiments) < 2:
            return Message("editor.needs_two")
        if self.viewer and self._is_about_two:
            return (
                Message("tool.hint.pair")
                if self.target
                else Message(f"tool.{self.name}.hint.target", name=self.viewer.label)
            )
        return super().hint()

    def on_click(self, pointer: Pointer) -> None:
        clicked, viewer = regiment_at(self.app.table, pointer.at, pointer.reach / 2), self.viewer
        marker = marker_at(self.app.table, pointer.at, pointer.reach / 2)
        if marker and viewer and self.name in (*ATTACKS, "card"):
            self.aim_at(marker_stand(self.app.table, marker, viewer.side))
        elif not (clicked and viewer and clicked is not viewer and self._is_about_two):
            super().on_click(pointer)
        elif self.is_second_click(clicked):
            self.take_up(clicked)
            self.app.workspace.target = viewer.id
        elif pointer.shift or self.may_aim_at(clicked):
            self.aim_at(clicked)
        else:
            self.take_up(clicked)

    def is_second_click(self, clicked: Regiment) -> bool:
        return clicked is self.target

    def may_aim_at(self, other: Regiment) -> bool:
        return self.viewer is not None and other.side is not self.viewer.side

    def aim_at(self, enemy: Regiment) -> None:
        self.choose(self.app.workspace.actor, enemy.id)

    def on_key(self, key: str) -> bool:
        if key == "x":
            self.swap()
        return key == "x"

    def swap_button(self) -> Button:
        return Button(Message("pair.swap"), self.swap if self.target else None, tip=Message("pair.swap.tip"))

    def picture(self) -> Picture:
        if shown := self.answer():
            return shown.picture
        return chosen(self.app.table, *filter(None, (self.viewer, self.target)))

    def glances(self) -> tuple[Glance, ...]:
        """What each action would do to the enemy under the pointer."""
        app, viewer = self.app, self.viewer
        enemy = (
            regiment_at(app.table, app.pointer.at) if app.pointer and app.at_home and not app.drag else None
        )
        if not (viewer and enemy and enemy.side is not viewer.side) or (
            self.question() and enemy is self.target
        ):
            return ()
        return app.background.fresh("glances", glances, app.table, viewer.id, enemy.id, label="") or ()

    def paint(self, area: FRect) -> None:
        if lines := self.glances():
            self._paint_glances(area, lines)

    def controls(self, column: Column) -> None:
        if (shown := self.answer()) and shown.odds:
            self.odds_view.draw(column, shown.odds, None)
        self.draw_options(column)

    def draw_options(self, column: Column) -> None:
        for option in self._kind.option_fields():
            if option in GAINS and self.app.in_game:
                continue
            if option in GAINS and self.app.at_home and self.viewer:
                draw_presses(self.app, column, gain_presses(self.app.table, self.viewer, [option]))
            elif option != "charged":
                column.checkbox(
                    Message(f"{self.name}.{option}"), option in self.ticked, partial(self._tick, option)
                )
        if (shown := self.answer()) and self.app.at_home and self.is_current(shown):
            for regiment, part in shown.ruling.roles:
                draw_presses(self.app, column, tuple(switches(self.app.table, regiment, part)))

    def _tick(self, option: str, on: bool) -> None:
        self.ticked = self.ticked | {option} if on else self.ticked - {option}

    def _paint_glances(self, area: FRect, lines: tuple[Glance, ...]) -> None:
        """Beyond the enemy as seen from the actor, so that it hides no line between them."""
        pen, view, inner = self.app.ui.pen, self.app.camera.view, _GLANCE - 20
        actor, enemy = (self.app.table.outline(regiment) for regiment in lines[0].answer.ruling.concerned)
        heights = [pen.height(line.odds, inner, 12) if line.odds else 0 for line in lines]
        box = FRect(0, 0, _GLANCE, 36 + 22 * len(lines) + sum(heights))
        (x, y), (from_x, _) = (view.to_pixel((body.centroid.x, body.centroid.y)) for body in (enemy, actor))
        aside = (enemy.bounds[2] - enemy.bounds[0]) * view.zoom / 2 / pen.scale + 12 + _GLANCE / 2
        spots = [area.x + x / pen.scale + sign * aside for sign in ((1, -1) if x >= from_x else (-1, 1))]
        box.center = (
            next(
                (at for at in spots if area.left < at - _GLANCE / 2 and at + _GLANCE / 2 < area.right),
                spots[0],
            ),
            area.y + y / pen.scale,
        )
        box.clamp_ip(area)
        pen.box(box, theme.PANEL, 8, theme.BORDER)
        column = Column(self.app.ui, box.x + 10, box.y + 6, inner)
        pen.text(lines[0].answer.ruling.concerned[1].label, column.take(22, 0), bold=True)
        for line, height in zip(lines, heights, strict=True):
            row = column.take(22, 0)
            pen.text(line.row.label, row, theme.MUTED, 13)
            pen.text(line.row.value, row, theme.TONES[line.row.tone], 13, True, "right")
            if line.odds:
                pen.paragraph(line.odds, column.take(height, 0), size=12)

    @property
    def _is_about_two(self) -> bool:
        return len(self._kind.regiment_fields()) > 1
