"""Writing a command's table, without losing the one that was there."""

from collections.abc import Callable
from dataclasses import replace
from os.path import getsize, isfile, realpath
from pathlib import Path

from conquest.cli.command import Answer
from conquest.files.disk import copy_beside, digest
from conquest.game.open_table import OpenTable
from conquest.model import Message
from conquest.text import Section


def saved(work: OpenTable, out: Path, answer: Answer, *, in_place: bool = False) -> Answer:
    """Saves the work as `out`. A different file that was there is kept beside it, and the answer says where.

    With `in_place`, the file that the work was opened from needs no copy, as the command only adds to it.
    """
    updates = in_place and work.path is not None and realpath(work.path) == realpath(out)
    return written(lambda: work.save(out), out, answer, keep=not updates)


def written(write: Callable[[], object], out: Path, answer: Answer, *, keep: bool = True) -> Answer:
    """As `saved`, for any file that `write` writes."""
    kept = copy_beside(out) if keep and isfile(out) and getsize(out) else None  # noqa: PTH113, PTH202
    try:
        write()
    finally:
        if kept and digest(kept) == digest(out):
            kept.unlink()
            kept = None
    if kept is None:
        return replace(answer, data={**answer.data, "kept": None})
    sections = *answer.report.sections, Section(Message("writing.kept", file=str(out), copy=str(kept)))
    report = replace(answer.report, sections=sections)
    return replace(answer, report=report, data={**answer.data, "kept": str(kept)})
