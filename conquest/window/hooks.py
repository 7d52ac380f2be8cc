"""Where a feature can join in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from conquest.drawing.primitives import Picture
from conquest.model.edits import Edit
from conquest.widgets.controls import Button


@dataclass
class Hooks:
    """A module of actions adds to these in its `install(app)`."""

    # Offered each file that is opened or dropped on the window. True if taken.
    drop: list[Callable[[Path], bool]] = field(default_factory=list)
    # Offered each that then fails to read as a table, for what is known only by reading it all.
    not_a_table: list[Callable[[Path], bool]] = field(default_factory=list)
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
