"""What a menu entry or shortcut is, and where a feature can join in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from conquest.model import Battlefield, Message
from conquest.picture.primitives import Picture
from conquest.ui.controls import Button

if TYPE_CHECKING:
    from conquest.app.app import App

MENUS = ("file", "edit", "view", "table", "agree", "learn")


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
        return (self.anywhere or app.at_home) and (self.enabled is None or bool(self.enabled(app)))


@dataclass
class Hooks:
    """A module of actions adds to these in its `install(app)`."""

    # Given the table before and after an edit, the table that should come of it.
    edit: list[Callable[[Battlefield, Battlefield], Battlefield]] = field(default_factory=list)
    # Offered each file that is opened or dropped on the window. True if taken.
    drop: list[Callable[[Path], bool]] = field(default_factory=list)
    # Drawn on the table whatever the tool.
    overlay: list[Callable[[], Picture]] = field(default_factory=list)
    # Small buttons for the status bar.
    status: list[Callable[[], Button | None]] = field(default_factory=list)
    # Shows the rule with that number.
    open_rule: Callable[[str], object] | None = None
