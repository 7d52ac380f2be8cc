"""A table that is shared from its file, with no window. Each side's changes reach the other."""

from collections.abc import Callable
from pathlib import Path

from conquest.files.disk import digest, unused_name
from conquest.files.user.allowed_photos import photos_to_ask_about
from conquest.game.open_table import OpenTable
from conquest.i18n.problems import notify
from conquest.model import BadInput, Message
from conquest.phone.change_queue import ChangeQueue


class SharedFile:
    """What the person at the computer should hear of goes to `notify`."""

    def __init__(self, path: Path, wake: Callable[[], object]) -> None:
        self.path = path.absolute()
        self.changes = 0
        self.work, withheld = self._read()
        self.change_queue = ChangeQueue(self.work, wake, self._on_change, withheld)
        # The file's digest at the last step, and the last that was not a table.
        self._last = self._faulty = ""

    def step(self) -> None:
        """An edit of the file is taken once it has stayed the same for a step, and so is whole."""
        now, last = digest(self.path), self._last
        self._last = now
        if now == last and now not in ("", self.work.file_digest, self._faulty) and not self.work.unsaved:
            self._reload(now)
        self.change_queue.step(self.work)

    def save(self) -> Message | None:
        """If someone's edit of the file has not been taken, it is left alone, and the answer says so."""
        moved = None
        if self.work.changed_on_disk:
            beside = unused_name(self.path)
            moved = Message("share.saved_beside", file=self.path.name, copy=beside.name)
            notify(moved)
            self.work.save(beside)
            self.path = beside
        else:
            self.work.save(self.path)
        return moved

    def _read(self) -> tuple[OpenTable, list[str]]:
        work = OpenTable.load(self.path)
        if withheld := photos_to_ask_about(work.table, self.path):
            notify(Message("share.photos_withheld", photos=tuple(withheld)))
        return work, withheld

    def _reload(self, as_read: str) -> None:
        try:
            self.work, self.change_queue.withheld = self._read()
            notify(Message("share.reloaded", file=self.path.name))
        except BadInput as error:
            self._faulty, news = as_read, Message("share.faulty_file", file=self.path.name)
            for message in (news, *error.messages):
                notify(message)
            self.change_queue.tell(news)

    def _on_change(self, news: Message) -> Message | None:
        self.changes += 1
        notify(news)
        try:
            return self.save()
        except BadInput as error:
            for message in error.messages:
                notify(message)
            raise BadInput(Message("share.not_saved")) from error
