"""Check: the table's errors and warnings, live."""

from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.drawing.things import highlight
from conquest.files.table.scenarios import scenario_files
from conquest.model import Message, Reason
from conquest.report import Report
from conquest.setup.check.picture import check_picture
from conquest.setup.check.report import LEVEL_TONES, check_report
from conquest.setup.check.rules import Finding, check_table
from conquest.widgets.column import Column
from conquest.widgets.report import draw_reason, draw_verdict
from conquest.widgets.ui import Region
from conquest.window.tools.setup.step import SetupStep

_LISTED = 50
# Inches of table to show round a finding.
_SURROUNDINGS = 7


class Check(SetupStep):
    name = "check"
    # The code and ids of the finding that was clicked, which stay the same while its pieces move.
    _shown: tuple[str, tuple[str, ...]] | None = None

    @property
    def tournament(self) -> bool:
        return self.app.preferences.tournament or self._has_scenario

    @property
    def _has_scenario(self) -> bool:
        return self.app.table.scenario in scenario_files()

    def findings(self) -> tuple[Finding, ...] | None:
        """Those last found. Other tools' drags are not slowed by a check of every frame's table."""
        app = self.app
        table = app.table if app.tool is self else app.open_table.table
        return app.background.latest(
            self, check_table, table, self.tournament, label=Message("waiting.check")
        )

    def is_finished(self) -> bool:
        return self.findings() is not None and self.app.background.is_complete

    def report(self) -> Report:
        findings = self.findings()
        return self.waiting_report() if findings is None else check_report(findings, self.tournament)

    def picture(self) -> Picture:
        things = self.app.table.things
        present = [finding for finding in self.findings() or () if things.keys() >= set(finding.ids)]
        return check_picture(self.app.table, present[:_LISTED])

    def guides(self) -> Picture:
        return highlight(self.app.table, self._shown[1] if self._shown else ()) + super().guides()

    def body(self, column: Column) -> None:
        findings, report = self.findings() or (), self.report()
        draw_verdict(column, report)
        if self._has_scenario:
            column.note(Message("check.tournament.scenario"))
        else:
            column.checkbox(
                Message("check.tournament"),
                self.tournament,
                partial(setattr, self.app.preferences, "tournament"),
                tip=Message("check.tournament.tip"),
            )
        if findings or self._shown:
            column.button(Message("check.whole_table"), self.stop if self._shown else None)
        if findings:
            column.heading(Message("check.findings"))
        for index, (finding, reason) in enumerate(zip(findings[:_LISTED], report.reasons, strict=False)):
            self._card(column, index, finding, reason)
        if len(findings) > _LISTED:
            column.note(Message("check.more", count=len(findings) - _LISTED))

    def stop(self) -> None:
        if self._shown:
            self.app.camera.show()
        self._shown = None

    def cancel(self) -> None:
        if self._shown:
            self.stop()
        else:
            super().cancel()

    def _card(self, column: Column, index: int, finding: Finding, reason: Reason) -> None:
        ui, pen = column.ui, column.pen
        rect = column.take(pen.height(reason.message, column.width - 64) + 14, 4)
        tone = theme.TONES[LEVEL_TONES[finding.level]]
        pen.box(rect, theme.CARD, 6, tone if self._shown == (finding.code, finding.ids) else None)
        pen.box(FRect(rect.x, rect.y + 6, 3, rect.height - 12), tone, 1)
        draw_reason(Column(ui, rect.x + 12, rect.y + 7, rect.width - 20), reason, self.app.hooks.open_rule)
        # Clear of the rule's number, which is a link of its own.
        words = FRect(rect.x + 52, rect.y, rect.width - 52, rect.height)
        if ui.add(Region(f"check.finding.{index}", words, partial(self._show, finding))):
            ui.pointed = finding.ids

    def _show(self, finding: Finding) -> None:
        self._shown = finding.code, finding.ids
        left, near, right, far = finding.place
        room = _SURROUNDINGS if finding.ids else 0
        self.app.camera.show((left - room, near - room, right + room, far + room))
