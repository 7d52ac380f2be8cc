"""Agreement: the review of the table, and afterwards how the table stands to what was agreed."""

from dataclasses import fields
from functools import partial

import shapely

from conquest.drawing.primitives import Picture
from conquest.model import Message, Value, edits
from conquest.setup.agreement.picture import changes_picture, numbers_picture, spotlight_picture
from conquest.setup.agreement.report import agreement_report
from conquest.setup.agreement.rules import Standing, standing
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.report import draw_details, draw_verdict
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.setup.review import TermsReview

_OF_THE_ARMIES = "regiments", "tray", "unjoined", "gains", "measures", "record"


class Agreeing(Tool):
    name = "agreement"
    # Kept while another tool is used, so that the players can move a piece and carry on.
    _review: TermsReview | None = None
    _reviewing_again = False
    _known: tuple[tuple[object, ...], Standing] | None = None

    @property
    def standing(self) -> Standing:
        """Asked for on every frame, so it is kept until something changes that is no regiment's."""
        table = self.app.table
        parts = tuple(getattr(table, part.name) for part in fields(table) if part.name not in _OF_THE_ARMIES)
        if self._known is None or self._known[0] != parts:
            self._known = parts, standing(table)
        return self._known[1]

    @property
    def _current_review(self) -> TermsReview | None:
        if self.app.table.agreement and not self._reviewing_again:
            return None
        self._review = self._review or TermsReview(self.app, self.end_review)
        return self._review

    def end_review(self) -> None:
        self._review, self._reviewing_again = None, False

    def start(self) -> None:
        self.app.select()

    def hint(self) -> Value:
        return super().hint() if self._current_review else Message("agreement.standing.hint")

    def guides(self) -> Picture:
        table, review = self.app.table, self._current_review
        if review is None:
            return changes_picture(table, self.standing)
        numbers = self.app.background.latest(self, numbers_picture, table) or []
        return (spotlight_picture(table, review.piece) if review.piece else []) + numbers

    def panel(self, column: Column) -> None:
        column.title(Message("tool.agreement"))
        if review := self._current_review:
            review.draw(column)
        else:
            self._outcome(column)

    def foot(self, column: Column) -> None:
        if (review := self._current_review) and not review.piece:
            review.draw_signing(column)

    def on_press(self, pointer: Pointer) -> Drag | None:
        return None

    def on_click(self, pointer: Pointer) -> None:
        spot = shapely.Point(pointer.at)
        under = [piece for piece in self.app.table.terrain if piece.outline.dwithin(spot, pointer.reach / 2)]
        if under and (review := self._current_review):
            review.piece_id = under[-1].id

    def cancel(self) -> None:
        if (review := self._current_review) and review.piece:
            review.piece_id = ""
        else:
            self.app.use("arrange")

    def _outcome(self, column: Column) -> None:
        app, terms = self.app, self.standing
        report = agreement_report(app.table, terms)
        draw_verdict(column, report)
        if terms.holds:
            column.note(Message("agreement.locked"))
        else:
            put_back = None if terms.record_altered else lambda: app.edit(edits.RestoreAgreed())
            column.buttons(
                Button(Message("agreement.restore"), put_back, tip=Message("agreement.restore.tip")),
                Button(Message("agreement.again"), self._review_again),
            )
        draw_details(column, report)
        column.gap(10)
        for name in ("sheet", "sheet_map"):
            label, primary = app.actions[name].label, terms.holds and name == "sheet"
            column.button(label, partial(app.run, name), primary=primary, id=f"agreement.{name}")
        column.button(
            Message("agreement.withdraw"),
            lambda: app.edit(edits.CancelAgreement()),
            tip=Message("agreement.withdraw.tip"),
        )

    def _review_again(self) -> None:
        self._review, self._reviewing_again = None, True
