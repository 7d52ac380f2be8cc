"""Mirror: the switch for mirror mode, and the pieces that spoil the symmetry."""

from functools import partial

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.drawing.things import highlight
from conquest.model import Message, Piece, edits
from conquest.report import Report, Tone
from conquest.setup.fair.mirror import twin_of, unmatched
from conquest.widgets.column import Column
from conquest.widgets.report import draw_verdict
from conquest.window.editing.many import edit_many
from conquest.window.tools.setup.step import SetupStep

_LISTED = 30


class Mirror(SetupStep):
    name = "mirror"
    changes_terrain = True

    @property
    def _unmatched(self) -> tuple[Piece, ...] | None:
        return self.app.background.latest(self, unmatched, self.app.table)

    def guides(self) -> Picture:
        return (
            highlight(self.app.table, [piece.id for piece in self._unmatched or ()], theme.WARN)
            + super().guides()
        )

    def body(self, column: Column) -> None:
        work = self.app.open_table
        column.checkbox(
            Message("action.mirror"), work.mirrored, partial(setattr, work, "mirrored"), id="mirror.on"
        )
        column.note(Message("mirror.about"))
        if (pieces := self._unmatched) is None:
            draw_verdict(column, self.waiting_report())
            return
        if not pieces:
            draw_verdict(
                column,
                Report("", Message("mirror.symmetric"), Tone.GOOD, Message("mirror.symmetric.summary")),
            )
            return
        summary = Message("mirror.unmatched.summary", count=len(pieces))
        draw_verdict(column, Report("", Message("mirror.unmatched"), Tone.WARN, summary))
        column.button(
            Message("mirror.match_all"), partial(self._match, *pieces), tip=Message("mirror.match_all.tip")
        )
        column.heading(Message("mirror.list"))
        for piece in pieces[:_LISTED]:
            mend = Message("mirror.align" if twin_of(self.app.table, piece) else "mirror.add")
            column.row(
                piece.label,
                mend,
                theme.GOOD,
                on_click=partial(self._match, piece),
                ids=(piece.id,),
                id=f"mirror.piece.{piece.id}",
            )

    def _match(self, *pieces: Piece) -> None:
        """Where twins differ, the one nearer to Red's edge leads."""
        app, before = self.app, self.app.table

        def done(_: object) -> None:
            if app.table == before:
                app.tell(Message("mirror.both_locked"), Tone.WARN)

        ids = tuple(piece.id for piece in sorted(pieces, key=lambda piece: piece.at[1]))
        edit_many(app, len(ids), partial(edits.MatchTwins, ids), then=done)
