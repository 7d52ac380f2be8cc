"""What a tool is. Left alone, each method does what suits most tools."""

from conquest.drawing.primitives import Picture
from conquest.geometry.plane import Point
from conquest.model import Message
from conquest.report import Report, SectionKind, Tone
from conquest.widgets.column import Column
from conquest.widgets.report import draw_details, draw_reason, draw_section, draw_verdict
from conquest.window.app import App
from conquest.window.editing import grabs, selection
from conquest.window.pointer import Drag, Pointer
from conquest.window.responder import Responder


class Tool(Responder):
    """Its title and hint are the catalogue keys `tool.<name>` and `tool.<name>.hint`.

    A tool is made anew for each table that is opened. Undo and deletion happen behind its back, so it keeps
    ids, and looks them up in `app.table` each time.
    """

    def __init__(self, app: App) -> None:
        self.app = app

    def waiting_report(self) -> Report:
        """For a ruling that has no result to show yet."""
        if self.app.background.is_stopped:
            return Report("", Message("waiting.stopped"), Tone.PLAIN, Message("waiting.stopped.summary"))
        return Report("", Message("waiting.job"), Tone.PLAIN, Message("waiting.summary"))

    def guides(self) -> Picture:
        return grabs.selection_guides(self.app)

    def panel(self, column: Column) -> None:
        """The verdict and its deciding reason, `controls`, any caveats, the other reasons, then `options`."""
        report, open_rule = self.app.shown_report(), self.app.hooks.open_rule
        is_brief = report is not None and self.has_actor
        if report:
            draw_verdict(column, report)
        else:
            column.title(Message(f"tool.{self.name}"))
            if not self.app.workspace.concealed:
                column.text(self.hint())
        if not self.lead(column):
            if report and report.deciding and is_brief:
                draw_reason(column, report.deciding, open_rule)
            self.controls(column)
        if report and is_brief:
            caveats = SectionKind.CAVEAT, SectionKind.DOUBTS
            for section in report.sections:
                if section.kind in caveats:
                    draw_section(column, section)
            report = report.without(*caveats)
        if report and (not is_brief or (report.reasons and column.details(Message("report.all")))):
            draw_details(column, self.lead_sections(column, report), open_rule)
        self.options(column)

    def lead(self, column: Column) -> bool:
        """Widgets straight under the verdict. True if they take the place of the `controls`."""
        return False

    def lead_sections(self, column: Column, report: Report) -> Report:
        """Draws any sections that go before the reasons, and returns the report without them."""
        return report

    def controls(self, column: Column) -> None:
        """Widgets under the verdict."""

    def options(self, column: Column) -> None:
        """Widgets under the reasons."""

    def on_press(self, pointer: Pointer) -> Drag | None:
        return grabs.grab(self.app, pointer)

    def on_click(self, pointer: Pointer) -> None:
        selection.click(self.app, pointer)

    def turn(self, degrees: float) -> None:
        selection.turn(self.app, degrees)

    def nudge(self, by: Point) -> None:
        selection.nudge(self.app, by)

    def cancel(self) -> None:
        self.app.select()
