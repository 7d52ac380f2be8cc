"""March out: ask whether a regiment can leave its garrison, and try placements with a ghost."""

from dataclasses import replace
from functools import partial

import shapely

from conquest.drawing.primitives import Picture
from conquest.geometry.plane import Point, to_local, to_table
from conquest.model import Message, Piece, Pose, Regiment, Value, edits, limits
from conquest.model.regiment import legal_files
from conquest.play.picking import thing_at
from conquest.report import Report
from conquest.rulings.answering import Detail, answer
from conquest.rulings.march_out.aids import guides, touching_pose
from conquest.rulings.march_out.picture import march_out_picture, openings_picture
from conquest.rulings.march_out.question import Placement, WayOut
from conquest.rulings.march_out.report import marched_out_report
from conquest.rulings.march_out.rules import MarchOutRuling, PlacementRuling, said
from conquest.rulings.march_out.sides import Opening, openings
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tools.common.card import ask_guess
from conquest.window.tools.common.game_rows import draw_act, take_act
from conquest.window.tools.common.question_tool import QuestionTool


class MarchOutTool(QuestionTool):
    """Shows the search's answer until the user places the ghost, and the ruling on the ghost from then on."""

    name = "march_out"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # The ghost's pose, and the regiment and piece that it was placed for.
        self._ghost: tuple[Pose, str, Piece] | None = None
        self._toward: Point | None = None
        self._turn = 0.0
        self._sliding = True
        self._done: PlacementRuling | None = None

    @property
    def occupier(self) -> Regiment | None:
        return regiment if (regiment := self.viewer) and regiment.garrison else None

    def piece_of(self, occupier: Regiment) -> Piece:
        return self.app.table.piece(occupier.garrison or "")

    def choose(self, actor_id: str | None, target_id: str | None = None) -> None:
        if self._ghost and self._ghost[1] != actor_id:
            self._ask()
        super().choose(actor_id, target_id)
        self._done = None

    def start(self) -> None:
        """Chosen by its key, it takes the garrison that is selected, or else the first."""
        held = [regiment for regiment in self.app.table.regiments if regiment.garrison]
        if self.occupier is None and held:
            self.choose(max(held, key=lambda regiment: regiment.garrison in self.app.workspace.selection).id)

    def stop(self) -> None:
        self._done = None

    def question(self) -> WayOut | Placement | None:
        if (occupier := self._leaving()) is None:
            return None
        if pose := self.ghost(occupier):
            return Placement(occupier.id, pose, self._search(occupier), wait=False)
        return WayOut(occupier.id)

    def hint(self) -> Value:
        if self._just_done():
            return Message("tool.march_out.hint.done")
        if self.occupier is None:
            return Message("tool.march_out.hint.none")
        if self.placement() is None:
            return Message("tool.march_out.hint.try")
        return super().hint()

    def report(self) -> Report | None:
        if done := self._just_done():
            return marched_out_report(done)
        return super().report()

    def placement(self) -> PlacementRuling | None:
        """The last ruling on the ghost, whether the user placed it or the search did."""
        ruling = shown.ruling if (shown := self.answer()) else None
        return ruling.example if isinstance(ruling, MarchOutRuling) else ruling

    def picture(self) -> Picture:
        if (occupier := self._leaving()) is None:
            return []
        limits = super().picture() or march_out_picture(guides(self.app.table, occupier.id), None)
        return [*limits, *openings_picture(self._openings(occupier))]

    def controls(self, column: Column) -> None:
        if (occupier := self._leaving()) is None:
            if not any(regiment.garrison for regiment in self.app.table.regiments) and not self._just_done():
                column.note(Message("march_out.none_held"))
            return
        ask_guess(self.app, column, occupier, "march")
        if self._is_too_soon(occupier):
            self._draw_next_round(column, occupier.occupied_round + 1)
        ruling = self.placement()
        confirm = self._confirm if ruling and ruling.legal else None
        ask = Button(Message("march_out.ask"), self._ask, tip=Message("march_out.ask.tip"))
        tip = Message("march_out.confirm.tip")
        if not self.app.in_game:
            column.buttons(ask, Button(Message("march_out.confirm"), confirm, bool(confirm), tip))
        elif ruling and ruling.before == self.app.table:
            draw_act(self.app, column, ruling)
        if stretches := self._openings(occupier):
            key = "march_out.key.broken" if stretches[0].broken else "march_out.key.clean"
            column.note(said(occupier, key, files=self._pose(occupier).files))
        modes = {"slide": Message("march_out.slide"), "free": Message("march_out.free")}
        column.choice("march_out.mode", modes, "slide" if self._sliding else "free", self._set_mode)
        pose, allowed = self._pose(occupier), legal_files(occupier.all_stands)
        column.count(Message("term.files"), pose.files, self._reform, (allowed[0], allowed[-1]))
        facing = round(pose.facing, 1) % 360
        column.number(
            Message("inspector.facing"),
            facing,
            lambda new: self.turn(new - pose.facing),
            (-360, 720),
            step=15,
            length=False,
            id="term.facing",
        )

    def on_press(self, pointer: Pointer) -> Drag | None:
        if (occupier := self._leaving()) is None:
            return super().on_press(pointer)
        ruling = self.placement()
        if ruling and ruling.formation.outline.dwithin(shapely.Point(pointer.at), pointer.reach / 2):
            return _Carry(self, pointer.at, ruling.formation.centre)
        if self._is_open_ground(occupier, pointer):
            return _Carry(self, pointer.at, pointer.at)
        return super().on_press(pointer)

    def on_click(self, pointer: Pointer) -> None:
        if (occupier := self._leaving()) and self._is_open_ground(occupier, pointer):
            self.carry_to(pointer, pointer.at)
        else:
            super().on_click(pointer)

    def on_key(self, key: str) -> bool:
        occupier = self._leaving()
        if occupier and key in ("[", "]"):
            if (files := self._pose(occupier).files + (1 if key == "]" else -1)) in legal_files(
                occupier.all_stands
            ):
                self._reform(files)
            return True
        if occupier and key == "return":
            self._confirm()
            return True
        return False

    def turn(self, degrees: float) -> None:
        if (occupier := self._steered()) is None:
            super().turn(degrees)
            return
        pose = self._pose(occupier)
        self._adjust(occupier, replace(pose, facing=(pose.facing + degrees) % 360))

    def nudge(self, by: Point) -> None:
        if (occupier := self._steered()) is None:
            super().nudge(by)
            return
        pose = self._pose(occupier)
        self._sliding = False
        self._place(occupier, replace(pose, at=(pose.at[0] + by[0], pose.at[1] + by[1])))

    def cancel(self) -> None:
        if self._ghost is None:
            super().cancel()
        self.app.select()
        self._ghost, self._turn, self._done = None, 0.0, None

    def carry_to(self, pointer: Pointer, centre: Point) -> None:
        """Slides the ghost to the side that the pointer is on. Placed freely, it is centred on `centre`."""
        if occupier := self._leaving():
            self.app.select()
            pose = self._pose(occupier)
            if self._sliding != pointer.alt:
                self.slide(occupier, pointer.at, pose.files)
            else:
                self._centre(occupier, pose, centre)

    def slide(self, occupier: Regiment, toward: Point, files: int) -> None:
        """Sets the ghost against the piece, on the side of that point."""
        self._place(occupier, touching_pose(self.app.table, occupier.id, toward, files, self._turn), toward)

    def _openings(self, occupier: Regiment) -> tuple[Opening, ...]:
        """For the ghost as a click would set it down. A lesson leaves them to be found."""
        ruling = self._search(occupier)
        if not (ruling and ruling.example and self.app.at_home):
            return ()
        asked = occupier.id, self._pose(occupier).files, self._turn, ruling.example.broken
        return self.app.background.fresh((self, "openings"), openings, self.app.table, *asked) or ()

    def _is_too_soon(self, occupier: Regiment) -> bool:
        ruling = self._search(occupier)
        return ruling is not None and ruling.outcome == "not_allowed"

    def _draw_next_round(self, column: Column, number: int) -> None:
        app = self.app
        if app.at_home and not app.in_game and number <= limits.ROUND[1]:
            go_on = partial(app.edit, edits.SetRound(number))
            column.button(Message("march_out.next_round", round=number), go_on, primary=True)

    def _leaving(self) -> Regiment | None:
        return None if self._just_done() else self.occupier

    def _steered(self) -> Regiment | None:
        """The keys move the ghost, unless the user has taken hold of something else."""
        occupier = self._leaving()
        if occupier is None or any(
            thing.id not in (occupier.id, occupier.garrison) for thing in self.app.selection
        ):
            return None
        return occupier

    def _just_done(self) -> PlacementRuling | None:
        return self._done if self._done and self._done.after.regiments == self.app.table.regiments else None

    def _search(self, occupier: Regiment) -> MarchOutRuling | None:
        """None until it has been made on the table as it is."""
        slot, question = (self, MarchOutRuling), WayOut(occupier.id)
        searched = self.app.background.fresh(slot, answer, self.app.table, question, Detail.VERDICT)
        return searched.ruling if searched else None

    def _ask(self) -> None:
        self._ghost, self._turn = None, 0.0
        self.app.background.resume()

    def _confirm(self) -> None:
        question, shown = self.question(), self.answer()
        if isinstance(question, Placement):
            ruling: PlacementRuling | None = question.rule(self.app.table)
        else:
            ruling = self.placement() if shown and self.is_current(shown) else None
        if ruling and self.app.in_game:
            take_act(self.app, ruling)
        elif ruling and ruling.edit:
            self.app.cancel_drag()
            self.app.edit(ruling.edit)
            self.app.select(ruling.regiment.id)
            self._done = ruling

    def ghost(self, occupier: Regiment) -> Pose | None:
        """Where the user put the ghost. It goes with the piece if that is moved."""
        if self._ghost is None or self._ghost[1] != occupier.id:
            return None
        (pose, _, then), now = self._ghost, self.piece_of(occupier)
        if (then.at, then.facing) == (now.at, now.facing):
            return pose
        at = to_table(to_local(pose.at, then.at, then.facing), now.at, now.facing)
        return Pose(at, (pose.facing + now.facing - then.facing) % 360, pose.files)

    def _pose(self, occupier: Regiment) -> Pose:
        """The ghost's pose, or where one would start."""
        if pose := self.ghost(occupier):
            return pose
        if ruling := self.placement():
            return ruling.formation.pose
        ahead = to_table((0, 1000), self.piece_of(occupier).at, occupier.facing)
        return touching_pose(self.app.table, occupier.id, ahead, occupier.files)

    def _is_open_ground(self, occupier: Regiment, pointer: Pointer) -> bool:
        """Within the rings, and on no regiment or garrison. Other terrain there is moved with Arrange."""
        thing = thing_at(self.app.table, pointer.at)
        if isinstance(thing, Regiment) or (isinstance(thing, Piece) and thing.garrison):
            return False
        return guides(self.app.table, occupier.id).within_twice.intersects(shapely.Point(pointer.at))

    def _set_mode(self, mode: str) -> None:
        self._sliding = mode == "slide"
        if self._sliding and (occupier := self._leaving()) and (pose := self.ghost(occupier)):
            self._adjust(occupier, pose)

    def _reform(self, files: int) -> None:
        if occupier := self._leaving():
            self._adjust(occupier, replace(self._pose(occupier), files=files))

    def _adjust(self, occupier: Regiment, wanted: Pose) -> None:
        """Gives the ghost this facing and these files, about the place where it is."""
        table = self.app.table
        centre = table.formation(occupier, self._pose(occupier)).centre
        if not self._sliding:
            self._centre(occupier, wanted, centre)
            return
        slid = self._ghost is not None and self._ghost[1:] == (occupier.id, self.piece_of(occupier))
        toward = self._toward if slid and self._toward else centre
        self._turn = wanted.facing - touching_pose(table, occupier.id, toward, wanted.files).facing
        self.slide(occupier, toward, wanted.files)

    def _centre(self, occupier: Regiment, pose: Pose, centre: Point) -> None:
        depth = self.app.table.formation(occupier, pose).depth
        self._place(occupier, replace(pose, at=to_table((0, depth / 2), centre, pose.facing)))

    def _place(self, occupier: Regiment, pose: Pose, toward: Point | None = None) -> None:
        self._ghost, self._toward = (pose, occupier.id, self.piece_of(occupier)), toward


class _Carry(Drag):
    def __init__(self, tool: MarchOutTool, grip: Point, centre: Point) -> None:
        self._tool, self._offset = tool, (centre[0] - grip[0], centre[1] - grip[1])

    def move(self, pointer: Pointer) -> None:
        self._tool.carry_to(pointer, (pointer.at[0] + self._offset[0], pointer.at[1] + self._offset[1]))
