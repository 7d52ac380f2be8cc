"""The state of the window: all that tools, panels and actions work with."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from conquest import files
from conquest.armies.answers import remember_rule, remember_values
from conquest.drawing.primitives import Picture
from conquest.files.user.club import own_club
from conquest.files.user.preferences import Preferences
from conquest.game.autosave import Autosave
from conquest.game.open_table import OpenTable
from conquest.geometry.plane import Point
from conquest.i18n.catalogue import say
from conquest.i18n.system import system_language
from conquest.model import Battlefield, Language, Message, Piece, Regiment, Side, Thing, Value
from conquest.model.edits import Edit
from conquest.play.deeds import Deed
from conquest.report import Report, Tone
from conquest.rulings.questions import QUESTIONS
from conquest.setup.cupboard import on_offer
from conquest.widgets.background import Background, Task
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.widgets.ui import Ui
from conquest.window.pointer import Drag, Pointer
from conquest.window.responder import Responder
from conquest.window.workspace import Camera, Workspace


@dataclass
class Hooks:
    """A module of actions adds to these in its `install(app)`."""

    # Offered each file that is opened or dropped on the window. True if taken.
    drop: list[Callable[[Path], bool]] = field(default_factory=list)
    # Offered each that then fails to read as a table, for what is known only by reading it all.
    not_a_table: list[Callable[[Path], bool]] = field(default_factory=list)
    # Each is given what closes the window, to call once its own unsaved work is seen to.
    leaving: list[Callable[[Callable[[], object]], object]] = field(default_factory=list)
    # Drawn on the table whatever the tool.
    overlay: list[Callable[[], Picture]] = field(default_factory=list)
    # Small buttons for the status bar.
    status: list[Callable[[], Button | None]] = field(default_factory=list)
    # Called before each frame, once its events are handled.
    step: list[Callable[[], object]] = field(default_factory=list)
    # May add to each edit before it is made.
    edit: list[Callable[[Edit], Edit]] = field(default_factory=list)
    # Shows the rule with that number.
    open_rule: Callable[[str], object] | None = None


if TYPE_CHECKING:
    from conquest.phone.server import Server

_T = TypeVar("_T")
_MOST_NOTICES = 6
MENUS = ("file", "edit", "view")
# Each mode, and the tool that it opens on.
MODES = {"setup": "arrange", "play": "card", "settle": "card", "learn": "learn"}
# The tools that have a number key.
TOOLBAR = ("arrange", *(kind.name for kind in QUESTIONS), "measure")


@dataclass(frozen=True)
class Toast:
    """A few words, gone after a while. One with a `button` waits to be answered, unless it is good news."""

    text: Value
    tone: Tone
    button: Button | None = None
    shown_at: float = field(default_factory=time.monotonic)


@dataclass(frozen=True)
class Action:
    """Its label is the catalogue key `action.<name>`.

    A menu sorts by `order`, and draws a line where the hundreds change. An action is off during a lesson
    unless it works `anywhere`.
    """

    name: str
    run: Callable[["App"], object]
    menu: str | None = None
    order: int = 0
    keys: tuple[str, ...] = ()
    enabled: Callable[["App"], object] | None = None
    checked: Callable[["App"], bool] | None = None
    anywhere: bool = False

    @property
    def label(self) -> Message:
        return Message(f"action.{self.name}")

    def is_available(self, app: "App") -> bool:
        if not (self.anywhere or app.at_home):
            return False
        return self.enabled is None or bool(self.enabled(app))


class App:
    def __init__(self, ui: Ui, preferences: Preferences, language: Language | None = None) -> None:
        self.ui = ui
        self.preferences = preferences
        self.language: Language = language or preferences.language or system_language()
        self.read_terrain()
        self.home = self.workspace = Workspace(OpenTable(Battlefield()))
        self.background = Background()
        self.autosave = Autosave()
        self.hooks = Hooks()
        # While the user's table is shared with phones.
        self.server: Server | None = None
        self.dialogs: list[Dialog] = []
        # Dialogs that keep what was typed in them while they are closed.
        self.forms: dict[type[Dialog], Dialog] = {}
        # The name of the open menu, or where in the window a right click opened one.
        self.menu: str | Point | None = None
        self.toast: Toast | None = None
        self.palette_side = Side.RED
        self.clipboard = Battlefield()
        # The drag under way, and the pointer if it is over the table.
        self.drag: Drag | None = None
        self.pointer: Pointer | None = None
        self.running = True
        # The window fills these from `features`.
        self.tool_types: dict[str, Callable[[App], Responder]] = {}
        self.actions: dict[str, Action] = {}

    def read_terrain(self) -> None:
        self.presets, self.cupboard = files.load_presets(), own_club().cupboard

    @property
    def palette(self) -> list[Piece]:
        return on_offer(self.cupboard, self.presets.pieces.values())

    @property
    def open_table(self) -> OpenTable:
        return self.workspace.open_table

    @property
    def table(self) -> Battlefield:
        """What is shown. During a drag it runs ahead of `open_table.table`."""
        return self.workspace.table

    @property
    def camera(self) -> Camera:
        return self.workspace.camera

    @property
    def at_home(self) -> bool:
        """Whether the table shown is the user's own, not a lesson's."""
        return self.workspace is self.home

    @property
    def in_game(self) -> bool:
        """Whether what is done to a regiment goes through the game."""
        return self.at_home and self.table.is_playing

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
    def tool(self) -> Responder:
        return self.tool_named(self.workspace.tool)

    def tool_named(self, name: str) -> Responder:
        if name not in self.workspace.tools:
            self.workspace.tools[name] = self.tool_types[name](self)
        return self.workspace.tools[name]

    def use(self, name: str, actor: str = "", target: str | None = None) -> None:
        """Change to that tool, if it is allowed here. With no `actor`, it takes the last or the selected."""
        if not self.workspace.allows(name):
            return
        workspace, tool = self.workspace, self.tool_named(name)
        regiments = [thing.id for thing in self.selection if isinstance(thing, Regiment)]
        if actor:
            workspace.actor, workspace.target = actor, target
        elif tool.has_actor and regiments and not self.tool.has_actor:
            workspace.actor, workspace.target = regiments[0], next(iter(regiments[1:]), None)
        self._leave_tool()
        workspace.tool, workspace.mode = (
            name,
            workspace.mode if workspace.mode in tool.modes else tool.modes[0],
        )
        self.ui.offsets.pop("panel", None)
        tool.start()

    def enter(self, mode: str) -> None:
        """Change to that mode, on the user's own table. The mode that one is in starts again."""
        if not self.at_home:
            self.visit(self.home)
        is_again, self.home.mode = self.home.mode == mode, mode
        if not is_again and self.tool.has_actor and mode in self.tool.modes and self.actor:
            return
        self.home.actor = self.home.target = None
        self.select()
        self.use(MODES[mode])

    @property
    def actor(self) -> Regiment | None:
        """On the table or in the tray."""
        table, id_ = self.table, self.workspace.actor or ""
        return table.any_regiment(id_) if table.has_regiment(id_) else None

    def do(self, deed: Deed) -> None:
        self.edit(deed.edit)
        if deed.typed:
            remember_values(deed.typed[0], **deed.typed[1])
        if deed.taught:
            remember_rule(deed.taught)
        if deed.remarks:
            self.tell("\n".join(say(remark, self.language) for remark in deed.remarks), Tone.WARN)

    def shown_report(self) -> Report | None:
        return None if self.workspace.concealed else self.tool.report()

    def has_finished_ruling(self) -> bool:
        return self.shown_report() is not None and self.tool.is_finished()

    def edit(self, edit: Edit, merge: object = None) -> None:
        """Change the table, as one step of undo. A run of edits with the same `merge` is one step."""
        self.workspace.preview = None
        for amend in self.hooks.edit:
            edit = amend(edit)
        self.open_table.do(edit, merge)

    def preview(self, edit: Edit) -> None:
        """Show the table as the edit would leave it, until the drag ends."""
        self.workspace.preview = self.open_table.preview(edit)

    def open(self, table: Battlefield, path: Path | None = None, *, unsaved: bool = False) -> None:
        """Make this the user's table, without asking about the one before. Questions about that one end."""
        self.dialogs = []
        mode = "play" if table.regiments else "setup"
        self.home = Workspace(OpenTable(table, path, unsaved=unsaved), MODES[mode], mode=mode)
        self.visit(self.home)

    def visit(self, workspace: Workspace) -> None:
        """Show another workspace. `visit(app.home)` goes back to the user's."""
        self._leave_tool()
        self.workspace, self.toast = workspace, None
        self.ui.offsets.clear()
        self.tool.start()

    def run_in_background(
        self, label: Value, work: Callable[[], _T], then: Callable[[_T], object], *, writes: bool = False
    ) -> Task[_T]:
        """`then(work())`: at once if the work is quick, or else when its task ends."""
        task = self.background.run(label, work, then, writes=writes)
        self.background.wait_for(task)
        return task

    def once_loaded(self, name: Value, load: Callable[[], object], then: Callable[[], object]) -> None:
        """Loads something slow in the background, and calls `then`. Asking again meanwhile does nothing."""
        label = Message("waiting.opening", name=name)
        if not self.background.is_running(label):
            self.run_in_background(label, load, lambda _: then())

    def carry(self, drag: Drag) -> None:
        """Start a drag from a panel. If the button comes up before the table is reached, a click drops it."""
        self.cancel_drag()
        self.drag = drag

    def cancel_drag(self) -> None:
        drag, self.drag = self.drag, None
        if drag:
            self.workspace.preview = None
            drag.cancel()

    def show(self, dialog: Dialog) -> None:
        self.cancel_drag()
        self.menu = None
        self.ui.offsets.pop(f"dialog.{type(dialog).__name__}", None)
        self.dialogs.append(dialog)

    @property
    def dialog(self) -> Dialog | None:
        """The dialog on top."""
        self.dialogs = [dialog for dialog in self.dialogs if not (dialog.closed or dialog.is_moot())]
        return self.dialogs[-1] if self.dialogs else None

    def tell(self, text: Value, tone: Tone = Tone.PLAIN, button: Button | None = None) -> None:
        self.toast = Toast(text, tone, button)

    def notice(self, *messages: Message) -> None:
        """What a file's reader had to say. It stays until it is dismissed."""
        if messages:
            shown = list(messages[:_MOST_NOTICES])
            if more := len(messages) - len(shown):
                shown.append(Message("notice.more", count=more))
            text = "\n".join(say(message, self.language) for message in shown)
            self.tell(text, Tone.WARN, Button(Message("button.done"), lambda: None))

    def run(self, action: str) -> None:
        self.menu = None
        if self.actions[action].is_available(self):
            self.cancel_drag()
            self.actions[action].run(self)

    def runner(self, action: str) -> Callable[[], None] | None:
        """What its button calls. None, which dims the button, while it cannot be done."""
        return partial(self.run, action) if self.actions[action].is_available(self) else None

    def stop_sharing(self) -> None:
        server, self.server = self.server, None
        if server:
            server.close()

    def _leave_tool(self) -> None:
        self.cancel_drag()
        if self.workspace.tool in self.workspace.tools:
            self.tool.stop()
