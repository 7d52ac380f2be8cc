"""Choosing where to write a PDF, its paper and its language."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from conquest.app.app import App
from conquest.app.dialogs.files import SaveFile
from conquest.model import LANGUAGES, Language, Message, Value
from conquest.ui.column import Column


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
