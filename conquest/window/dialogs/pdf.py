"""Choosing where to write a PDF, its paper and its language, and opening it to be printed."""

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path

from conquest.model import LANGUAGES, Language, Message, Value
from conquest.report import Tone
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.dialogs.files import SaveFile


class SavePdf(SaveFile):
    """It may be for a reader of the other language. `write` gets the path, the language and the paper."""

    def __init__(
        self, app: App, title: Value, name: str, write: Callable[[Path, Language, str], object]
    ) -> None:
        super().__init__(app, title, name, (".pdf",), lambda path: write(path, self._language, self._paper))
        self._paper = "a4"
        self._language: Language = app.language

    def head(self, column: Column) -> None:
        super().head(column)
        with column.split() as (left, right):
            papers = {paper: Message(f"sheet.paper.{paper}") for paper in ("a4", "letter")}
            left.choice("sheet.paper", papers, self._paper, partial(setattr, self, "_paper"))
            languages = {language: Message(f"sheet.language.{language}") for language in LANGUAGES}
            right.choice("sheet.language", languages, self._language, partial(setattr, self, "_language"))


def save_to_print(app: App, label: Message, path: Path, save: Callable[[], object]) -> None:
    app.background.run(label, save, lambda _: offer_to_print(app, path), writes=True)


def offer_to_print(app: App, path: Path, news: Value = "") -> None:
    """Tells that it is saved, with a button that opens it in the system's viewer."""

    def view() -> None:
        if not webbrowser.open(path.absolute().as_uri()):
            app.notice(Message("sheet.no_viewer", file=str(path.absolute())))

    news = news or Message("saving.saved", name=path.name)
    app.tell(news, Tone.GOOD, Button(Message("sheet.open"), view, primary=True))
