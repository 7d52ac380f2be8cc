"""Saving the sheet, and its map as a picture."""

from functools import partial
from pathlib import Path

from conquest.app.app import Action, App
from conquest.app.dialogs.files import SaveFile
from conquest.app.saving import table_name, tell_saved
from conquest.model import LANGUAGES, Message
from conquest.text import say
from conquest.ui.column import Column


class _SaveSheet(SaveFile):
    """The sheet may be for an opponent who reads the other language."""

    def __init__(self, app: App) -> None:
        super().__init__(app, Message("sheet.save_title"), _file_name(app, ".pdf"), (".pdf",), self._write)
        self._paper, self._language = "a4", app.language

    def head(self, column: Column) -> None:
        super().head(column)
        with column.split() as (left, right):
            papers = {paper: Message(f"sheet.paper.{paper}") for paper in ("a4", "letter")}
            left.choice("sheet.paper", papers, self._paper, partial(setattr, self, "_paper"))
            languages = {language: Message(f"sheet.language.{language}") for language in LANGUAGES}
            right.choice("sheet.language", languages, self._language, partial(setattr, self, "_language"))

    def _write(self, path: Path) -> None:
        from conquest.picture.paper.sheet import save_sheet

        app = self._app
        save = partial(save_sheet, path, app.table, self._language, self._paper, app.preferences.tournament)
        app.jobs.start(
            Message("sheet.saving"), lambda job: save(job.watch), lambda _: tell_saved(app, path), writes=True
        )


def _save_map(app: App) -> None:
    def write(path: Path) -> None:
        from conquest.picture.paper.sheet import save_map

        save_map(path, app.table, app.language)
        tell_saved(app, path)

    app.show(SaveFile(app, Message("sheet.map_title"), _file_name(app, ".png"), (".png",), write))


def _file_name(app: App, suffix: str) -> str:
    return say(table_name(app.table, app.open_table.path), app.language)[:60] + suffix


ACTIONS = (
    Action("sheet", lambda app: app.show(_SaveSheet(app)), "agree", 300, ("mod+p",)),
    Action("sheet_map", _save_map, "agree", 301),
)
