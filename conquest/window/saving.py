"""Opening, saving and leaving, without losing work."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from conquest import files
from conquest.files.disk import digest, unused_name
from conquest.files.user.allowed_photos import allow_photos, photos_to_ask_about, without_photos
from conquest.game.autosave import Leftover, leftovers
from conquest.i18n.catalogue import say
from conquest.i18n.problems import listening
from conquest.model import BadInput, Battlefield, Message, Value
from conquest.paths import ASSETS
from conquest.report import Tone
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Prompt
from conquest.window.app import App
from conquest.window.dialogs.files import SaveFile

TABLE_SUFFIXES = (".yaml", ".yml")
EXAMPLES = ASSETS / "examples"
_FIRST_EXAMPLE = EXAMPLES / "ford-at-dawn.yaml"
_SAVING, _AUTOSAVING = Message("waiting.saving"), Message("waiting.autosaving")
_MOST_NAMED = 8
# The digest of a file, its table, and what its reader had to say.
_Read = tuple[str, Battlefield, list[Message]]
Then = Callable[[], object]


def open_first_table(app: App, table: Battlefield | None, path: Path | None) -> None:
    """The table asked for, or else the example. Then any work left by a run that died is offered back."""
    if table and path:
        _show_file(app, table, path)
    elif table:
        app.open(table)
    else:
        app.open(files.load(_FIRST_EXAMPLE))
        app.home.mode = ""
    for leftover in leftovers()[:1]:
        _offer_recovery(app, leftover)


def _show_file(app: App, table: Battlefield, path: Path) -> None:
    """A table from someone else may name any picture on this computer, so the user is asked first."""

    def show_whole() -> None:
        app.open(table, path.absolute())

    def allow() -> None:
        allow_photos(outside)
        show_whole()

    app.preferences.remember(path)
    if not (outside := photos_to_ask_about(table, path)):
        show_whole()
        return
    # The table has no path meanwhile, or saving it would take the photos out of its file for good.
    app.open(without_photos(table, outside))
    text = Message(
        "outside.text", name=path.name, photos="\n".join(outside[:_MOST_NAMED]), count=len(outside)
    )
    use = Button(Message("outside.use"), allow)
    app.show(Prompt(Message("outside.title"), text, use, decline=Message("outside.leave_out")))


def _offer_recovery(app: App, leftover: Leftover) -> None:
    def restore() -> None:
        app.open(leftover.table, leftover.origin, unsaved=True)
        app.home.open_table.file_digest = leftover.file_digest
        # Delete the dead run's copy only once this run has written its own.
        app.autosave.write_if_due(
            app.home.open_table, now=True, run=partial(_copy, app, then=leftover.discard)
        )

    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(leftover.written))
    question = Prompt(
        Message("recovery.title"),
        Message("recovery.text", name=table_name(leftover.table, leftover.origin), when=when),
        Button(Message("recovery.discard"), leftover.discard),
        Button(Message("recovery.restore"), partial(when_safe, app, restore), primary=True),
        decline=Message("recovery.later"),
    )
    app.show(question)


def table_name(table: Battlefield, path: Path | None) -> Value:
    return table.name or (path.stem if path else Message("editor.untitled"))


def when_safe(app: App, then: Then) -> None:
    """Go on to something that replaces the user's table, asking first if it holds unsaved work."""
    open_table = app.home.open_table
    if not open_table.unsaved:
        then()
        return
    ask_to_save(app, table_name(open_table.table, open_table.path), partial(save, app, then), then)


def ask_to_save(app: App, name: Value, save_it: Then, discard: Then) -> None:
    answers = (
        Button(Message("unsaved.discard"), discard),
        Button(Message("button.save"), save_it, primary=True),
    )
    app.show(Prompt(Message("unsaved.title"), Message("unsaved.text", name=name), *answers))


def open_file(app: App, path: Path) -> None:
    """As a table, unless a feature knows it for something else, such as a lesson or a photo."""
    if not _is_taken(app, path):
        _open_table(app, path)


def _is_taken(app: App, path: Path) -> bool:
    return any(hook(path) for hook in app.hooks.drop)


def _read(path: Path) -> _Read:
    with listening() as notices:
        return digest(path), files.load(path), notices


def _open_table(app: App, path: Path) -> None:
    """A bad file is refused before the user is asked to give anything up."""

    def read() -> _Read | BadInput:
        try:
            return _read(path)
        except BadInput as error:
            return error

    def arrived(loaded: _Read | BadInput) -> None:
        if not isinstance(loaded, BadInput):
            when_safe(app, partial(show, *loaded))
        elif not any(hook(path) for hook in app.hooks.not_a_table):
            raise loaded

    def show(as_read: str, table: Battlefield, notices: list[Message]) -> None:
        # The answer to the question may have been to save over this very file.
        if digest(path) != as_read:
            _open_table(app, path)
            return
        _show_file(app, table, path)
        app.notice(*notices)

    app.run_in_background(Message("waiting.opening", name=path.name), read, arrived)


def open_example(app: App, path: Path) -> None:
    """An example has no file of its own, so saving it never overwrites the shipped one."""
    opening = Message("waiting.opening", name=path.name)
    app.run_in_background(
        opening, partial(files.load, path), lambda table: when_safe(app, partial(app.open, table))
    )


def open_dropped(app: App, path: Path) -> None:
    if _is_taken(app, path):
        return
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise BadInput(Message("editor.not_a_table", name=path.name))
    _open_table(app, path)


def save(app: App, then: Then | None = None) -> None:
    open_table = app.home.open_table
    if app.background.is_running(_SAVING):
        app.tell(Message("waiting.still_saving"), Tone.WARN)
    elif open_table.path is None:
        save_as(app, then)
    elif open_table.changed_on_disk:
        _ask_whose(app, then, open_table.path)
    else:
        _write(app, then, open_table.path)


def _ask_whose(app: App, then: Then | None, path: Path) -> None:
    def reload() -> None:
        app.run_in_background(Message("waiting.opening", name=path.name), partial(_read, path), reloaded)

    def reloaded(loaded: _Read) -> None:
        _show_file(app, loaded[1], path)
        app.notice(*loaded[2])
        if then:
            then()

    question = Prompt(
        Message("changed.title"),
        Message("changed.text", name=path.name, copy=unused_name(path).name),
        Button(Message("changed.reload"), reload),
        Button(Message("changed.replace"), partial(_write, app, then, path)),
        Button(Message("changed.keep_both"), lambda: _write(app, then, unused_name(path)), primary=True),
    )
    app.show(question)


def save_as(app: App, then: Then | None = None) -> None:
    open_table = app.home.open_table
    name = (
        open_table.path.name
        if open_table.path
        else say(table_name(open_table.table, None), app.language) + ".yaml"
    )
    app.show(SaveFile(app, Message("saving.title"), name, TABLE_SUFFIXES, partial(_write, app, then)))


def tell_saved(app: App, path: Path) -> None:
    app.tell(Message("saving.saved", name=path.name), Tone.GOOD)


def leave(app: App) -> None:
    def stop() -> None:
        app.autosave.clear()
        app.running = False

    if writing := [task for task in app.background.running if task.writes]:
        # If it fails or is cancelled, the window stays, so that the user hears of it.
        writing[0].afterwards = partial(leave, app)
        app.tell(Message("leaving.after_saving"))
    # One click on the window's close box can arrive as two events.
    elif not (app.dialog and app.dialog.title in (Message("unsaved.title"), Message("changed.title"))):
        then: Then = stop
        for hook in app.hooks.leaving:
            then = partial(hook, then)
        when_safe(app, then)


def autosave(app: App) -> float | None:
    """Returns the seconds after which it must be called again, even if nothing happens."""
    if not app.background.is_running(_AUTOSAVING):
        with _warning_of_failure(app):
            return app.autosave.write_if_due(app.home.open_table, run=partial(_copy, app))
    return None


def _copy(app: App, make: Callable[[], str], write: Callable[[str], None], then: Then = lambda: None) -> None:
    def made() -> str | BadInput:
        try:
            return make()
        except BadInput as error:
            return error

    def finish(text: str | BadInput) -> None:
        with _warning_of_failure(app):
            if isinstance(text, BadInput):
                raise text
            write(text)
            then()

    # In a drag, don't hold up the frame for the copy.
    run = app.background.run if app.drag else app.run_in_background
    run(_AUTOSAVING, made, finish).on_cancel = app.autosave.try_again


@contextmanager
def _warning_of_failure(app: App) -> Iterator[None]:
    try:
        yield
    except (OSError, BadInput):
        app.tell(Message("saving.autosave_failed"), Tone.WARN)
        app.ui.wake_in(0)


def _write(app: App, then: Then | None, path: Path) -> None:
    open_table, table = app.home.open_table, app.home.open_table.table

    def write() -> str:
        files.save(table, path)
        return digest(path)

    def saved(file_digest: str) -> None:
        open_table.mark_saved(table, path, file_digest)
        allow_photos(photos_to_ask_about(table, path))
        app.preferences.remember(path)
        tell_saved(app, path)
        if then:
            when_safe(app, then)  # The user may have gone on editing.

    app.run_in_background(_SAVING, write, saved, writes=True)
