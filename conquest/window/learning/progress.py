"""Keeping the player's progress."""

from collections.abc import Callable

from conquest.model import BadInput, Message
from conquest.report import Tone
from conquest.teaching.progress import Progress
from conquest.window.app import App


def note_progress(app: App, change: Callable[[Progress], Progress]) -> None:
    """Read afresh, as another window may have added to it. A full disk does not stop a lesson."""
    try:
        change(Progress.load()).store()
    except BadInput as error:
        app.tell(Message("lesson.not_stored", cause=error.messages[0]), Tone.WARN)
