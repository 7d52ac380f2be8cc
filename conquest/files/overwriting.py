"""The one place that decides whether writing a user's file would destroy what we cannot make again."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import yaml

from conquest.files.disk import AnyPath, read_bytes, unused_name, write_atomically
from conquest.i18n.catalogue import LOADER
from conquest.i18n.problems import listening, notify
from conquest.model import BadInput, Message

KEPT = "writing.kept"


def write_output(
    path: AnyPath,
    data: bytes,
    *,
    inputs: Iterable[AnyPath] = (),
    is_ours: Callable[[bytes], bool] = lambda _: False,
) -> None:
    """Refuses to replace one of the `inputs`. Any other file is kept beside the new one, with a notice.

    No copy is needed of a file that `is_ours`: an earlier version of this output, just as we wrote it.
    """
    refuse_inputs(path, inputs)
    old = read_bytes(path) if os.path.isfile(path) else b""  # noqa: PTH113 - never raises
    if old in (b"", data) or _passes(is_ours, old):
        write_atomically(path, data)
        return
    copy = unused_name(Path(path).with_name(f"{Path(path).stem}.old{Path(path).suffix or '.yaml'}"))
    try:
        write_atomically(copy, old)
    except BadInput as error:
        raise BadInput(Message("writing.no_copy", file=str(path), cause=error.messages[0])) from error
    try:
        write_atomically(path, data)
    except BadInput:
        copy.unlink()
        raise
    notify(Message(KEPT, file=str(path), copy=str(copy)))


def refuse_inputs(path: AnyPath, inputs: Iterable[AnyPath]) -> None:
    """Also under another name, such as a link, or other letter case where the disk ignores that."""
    for source in inputs:
        with suppress(OSError):
            if Path(path).samefile(source):
                raise BadInput(Message("writing.is_input", file=str(path)))


def is_resaved(old: bytes, resave: Callable[[str], str]) -> bool:
    """Whether reading this YAML and writing it again gives the same, so that nobody has typed in it."""
    text = old.decode(errors="replace")
    try:
        return _content(resave(text)) == _content(text)
    except yaml.YAMLError:
        return False


def _content(text: str) -> object:
    """All but the layout and the format's number, which differ between releases. A comment adds a `#`."""
    data = yaml.load(text, LOADER)
    return data | {"format": None} if isinstance(data, dict) else data, text.count("#")


def _passes(is_ours: Callable[[bytes], bool], old: bytes) -> bool:
    """What is wrong with a file that is about to be replaced is of no interest."""
    with suppress(BadInput), listening():
        return is_ours(old)
    return False
