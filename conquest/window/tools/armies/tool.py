"""Armies: bring in a list, and drag its regiments from the tray onto the table."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from conquest.armies import editing as armies
from conquest.armies.answers import Answers
from conquest.armies.editing import along_the_edge
from conquest.armies.importing import ArmyImport, import_army, is_imported
from conquest.armies.listed import ArmyList
from conquest.armies.lists import load_armies, loads_armies
from conquest.armies.profiles import Profiles, load_profiles
from conquest.armies.report import leftovers
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Message, Recruit, Regiment, Side, edits
from conquest.report import Tone
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Prompt
from conquest.widgets.report import draw_section
from conquest.window.app import App
from conquest.window.dialogs.files import OpenFile
from conquest.window.editing import grabs
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.armies.choosing import choose
from conquest.window.tools.armies.questions import draw_question
from conquest.window.tools.armies.tray import draw_recruit
from conquest.window.tools.common.sides import draw_sides

LIST_SUFFIXES = (".pdf", ".txt", ".text", ".md")
PROFILE_SUFFIXES = (".json",)


class Armies(Tool):
    """It shows one side at a time: the palette's."""

    name = "armies"
    lays_out = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._sources = Answers.load().sources
        self._profiles = _loaded(self._sources)
        # The last import of each side, for its faction and what was said of it.
        self._imports: dict[Side, ArmyImport] = {}

    def start(self) -> None:
        if self.app.table.tray and not self._tray(self.app.palette_side):
            self.app.palette_side = self.app.palette_side.enemy

    def add(self, army: ArmyList, side: Side) -> None:
        """If the side has these units already, the user says whether the list replaces its army."""
        if not is_imported(self.app.table, army, side):
            self._import(army, side, replacing=False)
            return
        answers = (
            Button(Message("army.add_to"), partial(self._import, army, side, False)),
            Button(Message("army.replace"), partial(self._import, army, side, True), primary=True),
        )
        self.app.show(Prompt(Message("tool.armies"), Message("army.ask.replace", side=term(side)), *answers))

    def _import(self, army: ArmyList, side: Side, replacing: bool) -> None:
        app = self.app
        clearing = armies.disbanding(app.table, side) if replacing else edits.Several(())
        done = import_army(app.open_table.preview(clearing), army, side, self._profiles, Answers.load())
        app.edit(edits.Several((clearing, done.edit)))
        app.palette_side, self._imports[side] = side, done
        told = Message("army.added.whole", count=len(done.arrivals), side=term(side))
        if army.skipped:
            told = Message("army.added", count=len(done.arrivals), side=term(side), skipped=len(army.skipped))
        app.tell(
            told, Tone.GOOD if all(arrival.recruit.type_known for arrival in done.arrivals) else Tone.WARN
        )

    def use_profiles(self, path: Path) -> None:
        """They join those in use, and fill in the regiments that are there already."""
        load_profiles(path)
        self._use(*self._sources, str(path.absolute()))
        factions = {side: done.army.faction for side, done in self._imports.items()}
        self.app.edit(armies.profiling(self.app.table, factions, self._profiles, Answers.load()))

    def _use(self, *sources: str) -> None:
        answers = Answers.load().with_sources(*sources)
        self._sources, self._profiles = answers.sources, _loaded(answers.sources)
        answers.store()

    def on_press(self, pointer: Pointer) -> Drag | None:
        return grabs.grab(self.app, pointer, lift_occupiers=True)

    def on_key(self, key: str) -> bool:
        if key != "mod+v":
            return False
        try:
            self._paste()
        except BadInput:
            # No list was copied, so the key is for things that were copied from the table.
            if self.app.clipboard.things:
                return False
            raise
        return True

    def panel(self, column: Column) -> None:
        side = self.app.palette_side
        column.title(Message("tool.armies"))
        draw_sides(column, "army.side", side, partial(setattr, self.app, "palette_side"), self._side_label)
        column.buttons(
            Button(Message("army.paste"), self._paste, tip=Message("army.paste.tip")),
            Button(Message("army.open"), self._open),
            Button(Message("army.profiles.choose"), self._choose_profiles, tip=Message("army.profiles.none")),
        )
        draw_question(self.app, column, side)
        column.heading(Message("army.tray", side=term(side)))
        tray = self._tray(side)
        if any(recruit.type_known for recruit in tray):
            column.button(
                Message("army.set_out"), partial(self._set_out, side), tip=Message("army.tray.drag")
            )
        elif not tray:
            column.note(Message("army.tray.empty"))
        for recruit in tray:
            draw_recruit(self.app, column, recruit)
        if placed := [
            thing for thing in self.app.selection if isinstance(thing, Regiment) and not thing.locked
        ]:
            column.button(Message("army.put_back"), partial(self._put_back, placed))
        self._profiles_in_use(column)
        done = self._imports.get(side)
        problems = dict.fromkeys((*self._profiles.problems, *(done.problems if done else ())))
        for section in leftovers(done.army if done else None, tuple(problems)):
            draw_section(column, section)

    def _tray(self, side: Side) -> list[Recruit]:
        """As it was before any drag, so that the cards keep still under the pointer."""
        return [recruit for recruit in self.app.open_table.table.tray if recruit.regiment.side is side]

    def _side_label(self, side: Side) -> Message:
        count = len(self._tray(side))
        return Message("army.side", side=term(side), count=count) if count else term(side)

    def _choose_profiles(self) -> None:
        title = Message("army.profiles.title")
        self.app.show(OpenFile(self.app, title, PROFILE_SUFFIXES, self.use_profiles, folders=True))

    def _profiles_in_use(self, column: Column) -> None:
        column.gap()
        if not (names := tuple(Path(source).name for source in self._sources)):
            column.note(Message("army.profiles.none"))
            return
        column.note(Message("army.profiles.from", count=self._profiles.count, file=names))
        column.button(Message("army.profiles.forget"), self._use)

    def _paste(self) -> None:
        source = say(Message("army.clipboard"), self.app.language)
        self._offer(loads_armies(pygame.scrap.get_text(), source))

    def _offer(self, lists: tuple[ArmyList, ...]) -> None:
        choose(self.app, lists, partial(self.add, side=self.app.palette_side))

    def _open(self) -> None:
        def opened(path: Path) -> None:
            label = Message("waiting.opening", name=path.name)
            self.app.run_in_background(label, partial(load_armies, path), self._offer)

        self.app.show(OpenFile(self.app, Message("army.open.title"), LIST_SUFFIXES, opened))

    def _set_out(self, side: Side) -> None:
        self.app.toast = None
        self.app.edit(edits.Place(along_the_edge(self.app.table, side)))
        if left := len(self._tray(side)):
            self.app.tell(Message("army.set_out.left", count=left), Tone.WARN)

    def _put_back(self, regiments: list[Regiment]) -> None:
        self.app.edit(edits.PutBack(tuple(regiment.id for regiment in regiments)))
        self.app.palette_side = regiments[0].side


def _loaded(sources: tuple[str, ...]) -> Profiles:
    """A source that has gone is reported, and the others are used."""
    usable, problems = [], list[Message]()
    for source in sources:
        try:
            load_profiles(source)
            usable.append(source)
        except BadInput as error:
            problems += error.messages
    profiles = load_profiles(*usable)
    return replace(profiles, problems=(*problems, *profiles.problems))
