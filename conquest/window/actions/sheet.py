"""Saving the sheet, and its map or its referee's card as a picture."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from conquest.cancelling import report_progress
from conquest.i18n.catalogue import say
from conquest.model import Battlefield, Language, Message, Name
from conquest.setup.sheet.pages import save_map, save_sheet
from conquest.setup.sheet.referee_card import save_card
from conquest.widgets.column import Column
from conquest.window.app import Action, App
from conquest.window.dialogs.files import SaveFile
from conquest.window.dialogs.pdf import SavePdf, save_to_print
from conquest.window.dialogs.settings import draw_name
from conquest.window.saving import table_name, tell_saved
from conquest.window.tools.setup.check import Check


class _SaveSheet(SavePdf):
    """It asks for the table's name. With none, the sheet is headed by that of its file."""

    def head(self, column: Column) -> None:
        super().head(column)
        draw_name(self._app, column)


def _save_sheet(app: App) -> None:
    def write(path: Path, language: Language, paper: str) -> None:
        table = replace(app.table, name=app.table.name or Name.plain(path.stem))
        tournament = cast(Check, app.tool_named(Check.name)).tournament
        save = partial(save_sheet, path, table, language, paper, tournament, report_progress)
        save_to_print(app, Message("sheet.saving"), path, save)

    app.show(_SaveSheet(app, Message("sheet.save_title"), _file_name(app, ".pdf"), write))


def _save_picture(saving: Callable[[Path, Battlefield, Language], None], key: str, app: App) -> None:
    def write(path: Path) -> None:
        save = partial(saving, path, app.table, app.language)
        app.run_in_background(Message("waiting.picture"), save, lambda _: tell_saved(app, path), writes=True)

    name = _file_name(app, ".png" if saving is save_map else f" {say(Message(key), app.language)}.png")
    app.show(SaveFile(app, Message(key), name, (".png",), write))


def _file_name(app: App, suffix: str) -> str:
    return say(table_name(app.table, app.open_table.path), app.language)[:60] + suffix


ACTIONS = (
    Action("sheet", _save_sheet, keys=("mod+p",)),
    Action("sheet_map", partial(_save_picture, save_map, "sheet.map_title")),
    Action("referee_card", partial(_save_picture, save_card, "referee.title")),
)
