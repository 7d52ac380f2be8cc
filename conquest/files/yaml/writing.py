"""Plain data as YAML that is tidy to edit by hand: what fits on a line stays on one."""

import re
from collections.abc import Iterator, Mapping

Data = Mapping[str, object]

_WIDTH = 110
_BARE = re.compile(r"[^\W\d_](?:[\w./-]| (?=\w))*")
# Words that other YAML readers would not take for text.
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def as_yaml(data: Data) -> str:
    return "".join(f"{line}\n" for line in _block(data, ""))


def _block(data: Data, indent: str) -> Iterator[str]:
    for key, value in data.items():
        start, inner = f"{indent}{key}:", indent + "  "
        if isinstance(value, list):
            yield start
            for item in value:
                yield from _item(item, inner)
        elif len(line := f"{start} {_inline(value)}") <= _WIDTH and not _holds_list(value):
            yield line
        elif isinstance(value, Mapping):
            yield start
            yield from _block(value, inner)
        elif isinstance(value, tuple):
            yield from _wrapped(f"{start} [", [_inline(item) for item in value], inner)
        else:
            yield line


def _item(item: Data, indent: str) -> Iterator[str]:
    if len(line := f"{indent}- {_inline(item)}") <= _WIDTH:
        yield line
        return
    first, *rest = _block(item, indent + "  ")
    yield f"{indent}- {first.lstrip()}"
    yield from rest


def _wrapped(line: str, items: list[str], indent: str) -> Iterator[str]:
    for item in items:
        if len(line) + len(item) >= _WIDTH:
            yield line.rstrip()
            line = indent
        line += f"{item}, "
    yield line.removesuffix(", ") + "]"


def _holds_list(value: object) -> bool:
    return isinstance(value, list) or (isinstance(value, Mapping) and any(map(_holds_list, value.values())))


def _inline(value: object) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return _text(str(value))
        case tuple() | list():
            return f"[{', '.join(map(_inline, value))}]"
        case Mapping():
            return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
        case _:
            return _number(value)


def _number(value: object) -> str:
    """The shortest digits that read back as the same number, so that a save changes no ruling."""
    digits = repr(float(str(value)) + 0.0).removesuffix(".0")
    return digits if "." in digits else digits.replace("e", ".0e")


def _text(text: str) -> str:
    if _BARE.fullmatch(text) and text.lower() not in _RESERVED:
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    if letter.isprintable() or letter == "\u3000":
        return letter
    return letter.encode("unicode_escape").decode()
