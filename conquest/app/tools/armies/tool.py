"""Armies: bring in a list, and drag its regiments from the tray onto the table."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from conquest import files
from conquest.app.app import App
from conquest.app.dialogs.files import OpenFile
from conquest.app.editing import grabs
from conquest.app.editing.carrying import Carry
from conquest.app.panels.sides import draw_sides
from conquest.app.pointer import Drag, Pointer
from conquest.app.tool import Tool
from conquest.files.armies.importing import with_profiles, with_type
from conquest.files.armies.lists import ArmyList
from conquest.files.armies.profiles import Profiles
from conquest.model import BadInput, Message, Recruit, Regiment, RegimentType, Side, edits
from conquest.picture import theme
from conquest.picture.screen.thumbnails import stand_thumbnail
from conquest.text import Tone, say
from conquest.text.reports.armies import leftovers, recruit_summary
from conquest.text.terms import term
from conquest.ui.column import Column
from conquest.ui.controls import Button, draw_button, lit
from conquest.ui.pen import SMALL
from conquest.ui.report import draw_section
from conquest.ui.ui import Region

LIST_SUFFIXES = (".txt", ".text", ".md")
PROFILE_SUFFIXES = (".json",)
_CARD = 46


class Armies(Tool):
    """It shows one side at a time: the palette's."""

    name = "armies"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._answers = files.Answers.load()
        self._profiles = Profiles()
        self._lists: dict[Side, ArmyList] = {}
        # The regiment whose known type is being changed.
        self._retyping: str | None = None
        if self._answers.profiles:
            try:
                self._profiles = files.load_profiles(self._answers.profiles)
            except BadInput as error:
                self._profiles = Profiles(problems=error.messages)

    def start(self) -> None:
        if self.app.table.tray and not self._tray(self.app.palette_side):
            self.app.palette_side = self.app.palette_side.enemy

    def add(self, army: ArmyList, side: Side) -> None:
        done = files.import_army(self.app.table, army, side, self._profiles, self._answers)
        self.app.edit(done.edit)
        self.app.palette_side, self._lists[side] = side, army
        told = Message("army.added", count=len(done.arrivals), side=term(side), skipped=len(army.skipped))
        self.app.tell(
            told, Tone.GOOD if all(each.recruit.type_known for each in done.arrivals) else Tone.WARN
        )

    def use_profiles(self, path: Path) -> None:
        """They also fill in the regiments that are in the tray already."""
        self._profiles = files.load_profiles(path)
        table = self.app.table
        self.app.edit(
            edits.Several(
                tuple(with_profiles(table, side, self._profiles, self._faction(side)) for side in Side)
            )
        )
        self._remember(replace(files.Answers.load(), profiles=str(path.absolute())))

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
        )
        self._profile_controls(column)
        column.heading(Message("army.tray", side=term(side)))
        tray = self._tray(side)
        column.note(Message("army.tray.drag" if tray else "army.tray.empty"))
        for recruit in tray:
            self._recruit(column, recruit)
        if placed := [
            thing for thing in self.app.selection if isinstance(thing, Regiment) and not thing.locked
        ]:
            column.button(Message("army.put_back"), partial(self._put_back, placed))
        found = (self._profiles.find(each.regiment.label.en, self._faction(side)) for each in tray)
        doubts = dict.fromkeys(doubt for profile in found if profile for doubt in profile.doubts)
        for section in leftovers(self._lists.get(side), (*self._profiles.problems, *doubts)):
            draw_section(column, section)

    def _tray(self, side: Side) -> list[Recruit]:
        """As it was before any drag, so that the cards keep still under the pointer."""
        return [recruit for recruit in self.app.open_table.table.tray if recruit.regiment.side is side]

    def _faction(self, side: Side) -> str:
        return self._lists[side].faction if side in self._lists else ""

    def _side_label(self, side: Side) -> Message:
        count = len(self._tray(side))
        return Message("army.side", side=term(side), count=count) if count else term(side)

    def _profile_controls(self, column: Column) -> None:
        path = self._answers.profiles
        chooser = partial(
            OpenFile,
            self.app,
            Message("army.profiles.title"),
            PROFILE_SUFFIXES,
            self.use_profiles,
            folders=True,
        )
        buttons = [Button(Message("army.profiles.choose"), lambda: self.app.show(chooser()))]
        if path:
            buttons.append(Button(Message("army.profiles.forget"), self._forget_profiles))
        column.buttons(*buttons)
        count = len(self._profiles.by_name)
        column.note(
            Message("army.profiles.from", count=count, file=Path(path).name)
            if path
            else Message("army.profiles.none")
        )

    def _recruit(self, column: Column, recruit: Recruit) -> None:
        regiment = recruit.regiment
        profile = self._profiles.find(regiment.label.en, self._faction(regiment.side))
        self._card(column, recruit)
        if recruit.type_known and self._retyping != regiment.id:
            if not profile:
                self._unprofiled(column, regiment)
            return
        if not recruit.type_known:
            column.note(Message("army.ask.type" if profile else "army.ask.profile"), theme.WARN)
        buttons = [
            Button(
                term(kind),
                partial(self._set_type, regiment, kind),
                primary=recruit.type_known and kind is regiment.profile.type,
                id=f"army.type.{regiment.id}.{kind}",
            )
            for kind in RegimentType
        ]
        column.buttons(*buttons[:3])
        column.buttons(*buttons[3:])
        column.gap(4)

    def _unprofiled(self, column: Column, regiment: Regiment) -> None:
        rect = column.take(22, 8)
        column.pen.text(
            Message("army.unprofiled"), FRect(rect.x, rect.y, rect.width - 96, 22), theme.MUTED, SMALL
        )
        retype = partial(setattr, self, "_retyping", regiment.id)
        button = Button(Message("army.retype"), retype, id=f"army.retype.{regiment.id}", small=True)
        draw_button(column.ui, FRect(rect.right - 92, rect.y, 92, 22), button)

    def _card(self, column: Column, recruit: Recruit) -> None:
        ui, pen, regiment, known = column.ui, column.pen, recruit.regiment, recruit.type_known
        rect = column.take(_CARD, 4)
        region = Region(
            f"army.recruit.{regiment.id}", rect, on_press=partial(self._take, recruit), tip=regiment.label
        )
        fill = lit(theme.CARD, ui.add(region) and known)
        pen.box(rect, fill, 6, None if known else theme.mixed(theme.WARN, theme.CARD, 0.5))
        spot = rect.x + 24, rect.centery
        if known:
            pen.image(stand_thumbnail(regiment.profile.type, regiment.side, round(28 * pen.scale)), spot)
        else:
            pen.icon("warning", spot, theme.WARN, 22)
        pen.text(regiment.label, FRect(rect.x + 46, rect.y + 3, rect.width - 78, 22))
        pen.text(
            recruit_summary(recruit), FRect(rect.x + 46, rect.y + 24, rect.width - 78, 18), theme.MUTED, SMALL
        )
        button = Button(
            Message("army.remove"),
            partial(self._remove, recruit),
            id=f"army.remove.{regiment.id}",
            fill=fill,
            icon="cross",
        )
        draw_button(ui, FRect(rect.right - 30, rect.centery - 13, 26, 26), button)

    def _paste(self) -> None:
        source = say(Message("army.clipboard"), self.app.language)
        self.add(files.loads_army(pygame.scrap.get_text(), source), self.app.palette_side)

    def _open(self) -> None:
        def opened(path: Path) -> None:
            self.add(files.load_army(path), self.app.palette_side)

        self.app.show(OpenFile(self.app, Message("army.open.title"), LIST_SUFFIXES, opened))

    def _forget_profiles(self) -> None:
        self._profiles = Profiles()
        self._remember(replace(files.Answers.load(), profiles=None))

    def _remember(self, answers: files.Answers) -> None:
        self._answers = answers
        answers.store()

    def _set_type(self, regiment: Regiment, kind: RegimentType) -> None:
        self._retyping = None
        self.app.edit(with_type(self.app.table, regiment.label.en, kind))
        self._remember(files.Answers.load().with_type(regiment.label.en, kind))

    def _take(self, recruit: Recruit) -> None:
        self.app.cancel_drag()
        if recruit.type_known:
            regiment = replace(recruit.regiment, at=(0.0, 0.0))
            self.app.carry(Carry(self.app, [regiment]))
        else:
            self.app.tell(Message("army.type_first", name=recruit.regiment.label), Tone.WARN)

    def _remove(self, recruit: Recruit) -> None:
        self.app.cancel_drag()
        self.app.edit(edits.Delete((recruit.regiment.id,)))

    def _put_back(self, regiments: list[Regiment]) -> None:
        self.app.edit(edits.PutBack(tuple(regiment.id for regiment in regiments)))
        self.app.palette_side = regiments[0].side


TOOL = Armies
