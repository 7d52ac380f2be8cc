"""The state of the window: all that tools, panels and actions work with."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from conquest import files
from conquest.app.action import Action, Hooks
from conquest.app.camera import Camera
from conquest.app.pointer import Drag, Pointer
from conquest.app.tool import Tool
from conquest.app.workspace import Workspace
from conquest.discovery import modules_in
from conquest.files.user.preferences import Preferences
from conquest.game.autosave import Autosave
from conquest.game.open_table import Document
from conquest.model import BadInput, Battlefield, Language, Message, Side, Thing, Value, limits
from conquest.text import Report, Tone, system_language
from conquest.ui.controls import Button
from conquest.ui.dialog import Dialog
from conquest.ui.jobs import Jobs
from conquest.ui.ui import Ui


@dataclass(frozen=True)
class Toast:
    """A few words over the table, gone after a while. One with a `button` waits to be answered."""

    text: Value
    tone: Tone
    button: Button | None = None
    shown_at: float = field(default_factory=time.monotonic)


class App:
    def __init__(self, ui: Ui, preferences: Preferences, language: Language | None = None) -> None:
        self.ui = ui
        self.preferences = preferences
        self.language: Language = language or preferences.language or system_language()
        self.presets = files.load_presets()
        self.home = self.workspace = Workspace(Document(Battlefield()))
        self.jobs = Jobs()
        self.autosave = Autosave()
        self.hooks = Hooks()
        self.dialogs: list[Dialog] = []
        self.menu: str | None = None
        self.toast: Toast | None = None
        self.palette_side = Side.RED
        self.clipboard = Battlefield()
        # The drag under way, and the pointer if it is over the table.
        self.drag: Drag | None = None
        self.pointer: Pointer | None = None
        self.running = True
        self.tool_types: dict[str, type[Tool]] = {
            module.TOOL.name: module.TOOL for module in modules_in("conquest.app.tools", "TOOL")
        }
        features = modules_in("conquest.app.actions", "ACTIONS")
        self.actions: dict[str, Action] = {
            action.name: action for module in features for action in module.ACTIONS
        }
        for module in features:
            if hasattr(module, "install"):
                module.install(self)

    @property
    def document(self) -> Document:
        return self.workspace.document

    @property
    def table(self) -> Battlefield:
        return self.document.table

    @property
    def camera(self) -> Camera:
        return self.workspace.camera

    @property
    def at_home(self) -> bool:
        """Whether the table shown is the user's own, not a lesson's."""
        return self.workspace is self.home

    @property
    def pointed(self) -> tuple[str, ...]:
        return self.ui.pointed

    @property
    def selection(self) -> tuple[Thing, ...]:
        things = self.table.things
        return tuple(things[id_] for id_ in self.workspace.selection if id_ in things)

    def select(self, *ids: str) -> None:
        self.workspace.selection = tuple(dict.fromkeys(ids))

    @property
    def tool(self) -> Tool:
        return self.tool_named(self.workspace.tool)

    def tool_named(self, name: str) -> Tool:
        if name not in self.workspace.tools:
            self.workspace.tools[name] = self.tool_types[name](self)
        return self.workspace.tools[name]

    def use(self, name: str) -> None:
        """Change to that tool, if it is allowed here."""
        if name in self.tool_types and self.workspace.allows(name):
            self._leave_tool()
            self.workspace.tool = name
            self.ui.offsets.pop("panel", None)
            self.tool.start()

    def shown_report(self) -> Report | None:
        return None if self.workspace.concealed else self.tool.report()

    def edit(self, table: Battlefield, merge: object = None) -> None:
        """Change the table, as one step of undo. A run of edits with the same `merge` is one step."""
        table = self._with_consequences(table)
        counts = (
            (len(table.terrain), limits.PIECES),
            (len(table.regiments) + len(table.tray), limits.REGIMENTS),
            (max(map(len, (table.zones, table.markers, table.measures))), limits.ENTRIES),
        )
        for count, most in counts:
            if count > most:
                raise BadInput(Message("editor.too_many", most=most))
        self.document.commit(table, merge)

    def preview(self, table: Battlefield) -> None:
        """Show the table as it would be, during a drag. `edit` keeps it; the drag's end takes it back."""
        self.document.table = self._with_consequences(table)

    def open(
        self, table: Battlefield, path: Path | None = None, *, unsaved: bool = False, tool: str = "arrange"
    ) -> None:
        """Make this the user's table, without asking about the one before."""
        self.home = Workspace(
            Document(table, path, unsaved=unsaved), tool if tool in self.tool_types else "arrange"
        )
        self.visit(self.home)

    def visit(self, workspace: Workspace) -> None:
        """Show another workspace. `visit(app.home)` goes back to the user's."""
        self._leave_tool()
        self.workspace, self.toast = workspace, None
        self.ui.offsets.clear()
        self.tool.start()

    def carry(self, drag: Drag) -> None:
        """Start a drag from a panel. If the button comes up before the table is reached, a click drops it."""
        self.cancel_drag()
        self.drag = drag

    def cancel_drag(self) -> None:
        drag, self.drag = self.drag, None
        if drag:
            self.document.revert()
            drag.cancel()

    def show(self, dialog: Dialog) -> None:
        self.cancel_drag()
        self.menu = None
        self.ui.offsets.pop(f"dialog.{type(dialog).__name__}", None)
        self.dialogs.append(dialog)

    @property
    def dialog(self) -> Dialog | None:
        """The dialog on top."""
        self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
        return self.dialogs[-1] if self.dialogs else None

    def tell(self, text: Value, tone: Tone = Tone.PLAIN, button: Button | None = None) -> None:
        self.toast = Toast(text, tone, button)

    def run(self, action: str) -> None:
        self.menu = None
        if self.actions[action].is_available(self):
            self.cancel_drag()
            self.actions[action].run(self)

    def _leave_tool(self) -> None:
        self.cancel_drag()
        if self.workspace.tool in self.workspace.tools:
            self.tool.stop()

    def _with_consequences(self, table: Battlefield) -> Battlefield:
        for hook in self.hooks.edit:
            table = hook(self.document.settled, table)
        return table
