"""Agreement: the walk through the table, and afterwards how the table stands to what was agreed."""

from functools import partial
from typing import cast

import shapely

from conquest.app.pointer import Drag, Pointer
from conquest.app.tool import Tool
from conquest.app.tools.setup.check import Check
from conquest.app.tools.setup.walk import Walk
from conquest.model import Message, Value, edits
from conquest.picture.overlays.agreement import changes_picture, numbers_picture, spotlight_picture
from conquest.picture.primitives import Picture
from conquest.setup.agreement import Standing, standing
from conquest.text.reports.agreement import agreement_report, table_size
from conquest.ui.column import Column
from conquest.ui.controls import Button
from conquest.ui.report import draw_details, draw_reason, draw_verdict

_KEYS = {"return": 1, "right": 1, "left": -1}


class Agreeing(Tool):
    name = "agreement"
    # Kept while another tool is used, so that the players can move a piece and carry on.
    _walk: Walk | None = None
    _walking_again = False
    _known: tuple[tuple[object, ...], Standing] | None = None

    @property
    def standing(self) -> Standing:
        """Asked for on every frame. A regiment's move leaves these parts as they are, quick to compare."""
        table = self.app.table
        parts = table.size, table.readings, table.stand_mm, table.terrain, table.zones, table.markers
        if self._known is None or self._known[0] != (*parts, table.agreement):
            self._known = (*parts, table.agreement), standing(table)
        return self._known[1]

    @property
    def _current_walk(self) -> Walk | None:
        if self.app.table.agreement and not self._walking_again:
            return None
        self._walk = self._walk or Walk(self.app, self._summary, self.end_walk)
        return self._walk

    def end_walk(self) -> None:
        self._walk, self._walking_again = None, False

    def start(self) -> None:
        self.app.select()

    def hint(self) -> Value:
        return super().hint() if self._current_walk else Message("agreement.standing.hint")

    def guides(self) -> Picture:
        table, walk = self.app.table, self._current_walk
        if walk is None:
            return changes_picture(table, self.standing)
        return (spotlight_picture(table, walk.piece) if walk.piece else []) + numbers_picture(table)

    def panel(self, column: Column) -> None:
        column.title(Message("tool.agreement"))
        if walk := self._current_walk:
            walk.draw(column)
        else:
            self._outcome(column)
        column.gap(10)
        column.button(Message("agreement.leave"), self.cancel)

    def on_press(self, pointer: Pointer) -> Drag | None:
        return None

    def on_click(self, pointer: Pointer) -> None:
        spot = shapely.Point(pointer.at)
        under = [piece for piece in self.app.table.terrain if piece.outline.dwithin(spot, pointer.reach / 2)]
        if under and (walk := self._current_walk):
            walk.go_to("piece", under[-1].id)

    def on_key(self, key: str) -> bool:
        walk = self._current_walk
        if walk is None or key not in _KEYS:
            return False
        walk.advance(_KEYS[key])
        return True

    def cancel(self) -> None:
        self.app.use("arrange")

    def _summary(self, column: Column) -> None:
        table = self.app.table
        column.heading(Message("agreement.summary"))
        column.row(Message("agreement.fingerprint.name"), self.standing.fingerprint)
        column.row(Message("settings.table_size"), table_size(table))
        for label, things in (("terrain", table.terrain), ("zone", table.zones), ("marker", table.markers)):
            ids = tuple(thing.id for thing in things)
            column.row(Message(f"term.{label}"), len(things), ids=ids)
        draw_details(column, agreement_report(table, self.standing))
        check = cast(Check, self.app.tool_named(Check.name))
        if findings := check.findings(table):
            column.heading(Message("sheet.warnings"))
        for finding in findings:
            draw_reason(column, finding.reason, self.app.hooks.open_rule)

    def _outcome(self, column: Column) -> None:
        app, found = self.app, self.standing
        report = agreement_report(app.table, found)
        draw_verdict(column, report)
        if found.holds:
            column.note(Message("agreement.locked"))
        else:
            put_back = None if found.record_altered else lambda: app.edit(edits.RestoreAgreed())
            column.buttons(
                Button(Message("agreement.restore"), put_back, tip=Message("agreement.restore.tip")),
                Button(Message("agreement.again"), self._walk_again),
            )
        draw_details(column, report)
        column.gap(10)
        for name in ("sheet", "sheet_map"):
            label, primary = app.actions[name].label, found.holds and name == "sheet"
            column.button(label, partial(app.run, name), primary=primary, id=f"agreement.{name}")
        column.button(
            Message("agreement.withdraw"),
            lambda: app.edit(edits.CancelAgreement()),
            tip=Message("agreement.withdraw.tip"),
        )

    def _walk_again(self) -> None:
        self._walk, self._walking_again = None, True


TOOL = Agreeing
