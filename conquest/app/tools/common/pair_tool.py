"""What Sight, Volley and Charge share: choosing who looks at whom, and keeping the ruling up to date."""

import time
from collections.abc import Callable, Hashable
from typing import TypeVar

from conquest.app.app import App
from conquest.app.editing.picking import regiment_at
from conquest.app.pointer import Pointer
from conquest.app.tool import Tool
from conquest.model import Battlefield, Message, Regiment, Side, Value
from conquest.ui.column import Column
from conquest.ui.controls import Button

_T = TypeVar("_T")
# Seconds for which a drag must rest before the slow parts of a ruling are worked out.
_PAUSE = 0.15


class PairTool(Tool):
    """Clicks name a viewer and a target by turns. All such tools on a table share the pair.

    Its hints are the keys `tool.<name>.hint`, and `tool.<name>.hint.target` while it waits for a target.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ids: tuple[str | None, str | None] | None = next((each._ids for each in self._kin()), None)
        self._table: Battlefield | None = None
        self._changed_at = 0.0

    @property
    def viewer(self) -> Regiment | None:
        return self._regiment(0)

    @property
    def target(self) -> Regiment | None:
        return self._regiment(1) if self.viewer else None

    def choose(self, viewer_id: str | None, target_id: str | None = None) -> None:
        for tool in (self, *self._kin()):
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
            enemies = (each.id for each in self.app.table.regiments if each.side != viewers[0].side)
            self.choose(viewers[0].id, next(enemies, None))

    def hint(self) -> Value:
        if len(self.app.table.regiments) < 2:
            return Message("editor.needs_two")
        if self.viewer and not self.target:
            return Message(f"tool.{self.name}.hint.target", name=self.viewer.label)
        return super().hint()

    def on_click(self, pointer: Pointer) -> None:
        clicked = regiment_at(self.app.table, pointer.at, pointer.reach / 2)
        if clicked is None:
            super().on_click(pointer)
            return
        if self.viewer and (pointer.shift or self.wants_target()):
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

    def controls(self, column: Column) -> None:
        if self.target and not self.app.workspace.concealed:
            column.buttons(self.swap_button())

    def kept(self, key: Hashable, work: Callable[[], _T]) -> _T:
        """Done anew for another pair, too."""
        return super().kept((self._ids, key), work)

    def is_at_rest(self) -> bool:
        """False while a drag keeps changing the table. The window is drawn again when it pauses."""
        if self.app.table is not self._table:
            self._table, self._changed_at = self.app.table, time.monotonic()
        wait = self._changed_at + _PAUSE - time.monotonic()
        if self.app.drag is None or wait <= 0:
            return True
        self.app.ui.wake_in(wait)
        return False

    def _regiment(self, which: int) -> Regiment | None:
        found = self.app.table.things.get((self._ids and self._ids[which]) or "")
        return found if isinstance(found, Regiment) else None

    def _kin(self) -> list["PairTool"]:
        return [tool for tool in self.app.workspace.tools.values() if isinstance(tool, PairTool)]
