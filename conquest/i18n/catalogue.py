"""Messages into sentences, from the catalogues in assets/text.

A template's `{name}` is a blank, and `{count:stand|stands}` picks a word by number.
"""

from functools import cache
from string import Formatter

import yaml

from conquest.i18n.figures import inches, number
from conquest.i18n.message import Inches, Language, Message, Name, Value
from conquest.paths import ASSETS

# A safe loader that builds nothing but strings, lists and mappings.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def catalogue() -> dict[str, dict[Language, str]]:
    """Every key, with its template in each language."""
    paths = sorted((ASSETS / "text").glob("*.yaml"))
    # Straight from the parser's nodes, which takes half as long as `yaml.load`.
    files = (yaml.compose(path.read_bytes(), LOADER) for path in paths)
    entries = (entry for file in files if file for entry in file.value)
    return {key.value: {language.value: text.value for language, text in both.value} for key, both in entries}


def say(value: Value, language: Language) -> str:
    """A message, or any value of one, as text. A plain string is the user's own, and stays as it is."""
    match value:
        case str():
            return value
        case Message():
            return _filled(catalogue()[value.key][language], dict(value.values), language)
        case Name():
            return value.of(language)
        case Inches():
            return inches(value.value, value.against)
        case tuple():
            return _listed([say(item, language) for item in value], language)
        case _:
            return number(value)


@cache
def _parsed(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


def _filled(template: str, values: dict[str, Value], language: Language) -> str:
    parts = []
    for literal, blank, forms, _ in _parsed(template):
        parts.append(literal)
        if blank and forms:
            value = values[blank]
            one, many = forms.split("|")
            parts.append(one if (len(value) if isinstance(value, tuple) else value) == 1 else many)
        elif blank:
            parts.append(say(values[blank], language))
    return "".join(parts)


def _listed(items: list[str], language: Language) -> str:
    if len(items) < 2:
        return "".join(items)
    comma, last = (say(Message(key), language) for key in ("list.comma", "list.and"))
    return comma.join(items[:-1]) + last + items[-1]
