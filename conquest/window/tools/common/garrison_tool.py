"""What the tools that work on a held garrison have in common."""

from functools import partial

from conquest.model import Message, Piece, Regiment
from conquest.rulings.garrison.halo import besieges
from conquest.widgets.column import Column
from conquest.window.app import App
from conquest.window.editing.picking import regiment_at
from conquest.window.pointer import Pointer
from conquest.window.tools.common.question_tool import QuestionTool


class GarrisonTool(QuestionTool):
    """Works on one occupier: the one that was selected or clicked, or else the table's first."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._occupier_id: str | None = None

    @property
    def occupiers(self) -> list[Regiment]:
        return [regiment for regiment in self.app.table.regiments if regiment.garrison]

    @property
    def occupier(self) -> Regiment | None:
        occupiers = self.occupiers
        return next(
            (one for one in occupiers if one.id == self._occupier_id), occupiers[0] if occupiers else None
        )

    def choose(self, regiment_id: str) -> None:
        self._occupier_id = regiment_id

    def start(self) -> None:
        """A garrison, its occupier or one of its attackers, if selected, says which is meant."""
        table = self.app.table
        for occupier in self.occupiers:
            piece = self.piece_of(occupier)
            for thing in self.app.selection:
                if thing in (occupier, piece) or (
                    isinstance(thing, Regiment) and besieges(table, thing, piece)
                ):
                    self.choose(occupier.id)

    def piece_of(self, occupier: Regiment) -> Piece:
        return self.app.table.piece(occupier.garrison or "")

    def chooses_at(self, pointer: Pointer) -> bool:
        """Takes up the garrison under the pointer, if it is held."""
        regiment = regiment_at(self.app.table, pointer.at)
        if regiment is None or regiment.garrison is None:
            return False
        self.choose(regiment.id)
        return True

    def options(self, column: Column) -> None:
        occupiers, chosen = self.occupiers, self.occupier
        if not occupiers and self.report() is None:
            column.note(Message("march_out.none_held"))
        if len(occupiers) > 1:
            column.heading(Message("march_out.held"))
            for one in occupiers:
                choose, piece = partial(self.choose, one.id), self.piece_of(one)
                column.row(
                    one.label,
                    piece.label,
                    on_click=choose,
                    ids=(one.id,),
                    selected=one is chosen,
                    id=f"held.{one.id}",
                )
