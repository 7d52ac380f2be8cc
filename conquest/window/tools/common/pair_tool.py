"""The tool for a question about one or two regiments: they are clicked, and its options are ticked."""

from functools import partial
from typing import Any

from conquest.drawing.primitives import Picture
from conquest.model import Message, Regiment, Side, Value
from conquest.rulings.base.picture import chosen
from conquest.rulings.question import Question
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.editing.picking import regiment_at
from conquest.window.pointer import Pointer
from conquest.window.tools.common.question_tool import QuestionTool


class PairTool(QuestionTool):
    """Clicks name a viewer and a target by turns. All such tools on a table share the pair.

    Its hints are the keys `tool.<name>.hint`, and `tool.<name>.hint.target` while it waits for a target.
    """

    def __init__(self, app: App, kind: type[Question[Any]]) -> None:
        super().__init__(app)
        self.name, self._kind = kind.name, kind
        self.ticked = dict.fromkeys(kind.option_fields(), False)
        self._ids: tuple[str | None, str | None] | None = next(
            (pair_tool._ids for pair_tool in self._kin()), None
        )

    def question(self) -> Question[Any] | None:
        ids = [regiment.id for regiment in (self.viewer, self.target) if regiment]
        return self._kind.from_clicks(ids, [option for option, is_ticked in self.ticked.items() if is_ticked])

    @property
    def viewer(self) -> Regiment | None:
        return self._regiment(0)

    @property
    def target(self) -> Regiment | None:
        return self._regiment(1) if self.viewer else None

    def choose(self, viewer_id: str | None, target_id: str | None = None) -> None:
        for tool in (self, *self._kin()):
            # An option such as taking aim is one regiment's.
            if tool._ids and tool._ids[0] != viewer_id:
                tool.ticked = dict.fromkeys(tool.ticked, False)
            tool._ids = viewer_id, None if target_id == viewer_id else target_id

    def swap(self) -> None:
        if self.viewer and self.target:
            self.choose(self.target.id, self.viewer.id)

    def first_viewers(self) -> list[Regiment]:
        """Who may be the viewer on a freshly opened table, the likeliest first."""
        return sorted(self.app.table.regiments, key=lambda regiment: regiment.side != Side.RED)

    def start(self) -> None:
        selected = [thing.id for thing in self.app.selection if isinstance(thing, Regiment)]
        if not set(selected) <= set(self._ids or ()):
            self.choose(*selected[:2])
        elif self._ids is None and (viewers := self.first_viewers()):
            enemies = (
                regiment.id for regiment in self.app.table.regiments if regiment.side != viewers[0].side
            )
            self.choose(viewers[0].id, next(enemies, None))

    def hint(self) -> Value:
        if len(self.app.table.regiments) < 2:
            return Message("editor.needs_two")
        if self.viewer and not self.target and self._is_about_two:
            return Message(f"tool.{self.name}.hint.target", name=self.viewer.label)
        return super().hint()

    def on_click(self, pointer: Pointer) -> None:
        clicked = regiment_at(self.app.table, pointer.at, pointer.reach / 2)
        if clicked is None:
            super().on_click(pointer)
            return
        if self.viewer and self._is_about_two and (pointer.shift or self.wants_target()):
            self.choose(self.viewer.id, clicked.id)
        else:
            self.choose(clicked.id)
        self.app.select(clicked.id)

    def wants_target(self) -> bool:
        """Whether the next click names the target, and not another viewer."""
        return self.target is None

    def on_key(self, key: str) -> bool:
        if key == "x":
            self.swap()
        return key == "x"

    def cancel(self) -> None:
        self.choose(None)
        super().cancel()

    def swap_button(self) -> Button:
        label, tip = Message("sight.swap"), Message("sight.swap.tip")
        return Button(label, self.swap if self.target else None, tip=tip)

    def picture(self) -> Picture:
        if shown := self.answer():
            return shown.picture
        return chosen(self.app.table, *filter(None, (self.viewer, self.target)))

    def controls(self, column: Column) -> None:
        self.draw_close_call(column)
        if (shown := self.answer()) and shown.odds:
            self.odds_view.draw(column, shown.odds, None)
        self.draw_options(column)
        if self.target and self._is_about_two:
            column.buttons(self.swap_button())

    def draw_options(self, column: Column) -> None:
        for option, is_ticked in self.ticked.items():
            column.checkbox(
                Message(f"{self.name}.{option}"), is_ticked, partial(self.ticked.__setitem__, option)
            )

    @property
    def _is_about_two(self) -> bool:
        return len(self._kind.regiment_fields()) > 1

    def _regiment(self, which: int) -> Regiment | None:
        thing = self.app.table.things.get((self._ids and self._ids[which]) or "")
        return thing if isinstance(thing, Regiment) else None

    def _kin(self) -> list["PairTool"]:
        return [tool for tool in self.app.workspace.tools.values() if isinstance(tool, PairTool)]
