"""What the product has to say, kept as keys and values until a language is chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")


@dataclass(frozen=True)
class Name:
    """Text from a file, in both languages. It is shown as it is, never read as a template."""

    en: str
    ja: str

    @classmethod
    def plain(cls, text: str) -> "Name":
        return cls(text, text)

    def of(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en


@dataclass(frozen=True)
class Inches:
    """A length to show. It gets as many decimals as tell it from `against`, the limit it was held to."""

    value: float
    against: float | None = None

    @classmethod
    def limit(cls, value: float) -> "Inches":
        """A March or a range. It is shown in full, so that no length held to it can look the same."""
        return cls(value, value)

    @classmethod
    def among(cls, value: float, *limits: float) -> "Inches":
        """A length that is held to several limits."""
        return cls(value, min(limits, key=lambda limit: abs(limit - value)))


@dataclass(frozen=True, init=False)
class Message:
    """A key of the catalogues in assets/text, with the values for its blanks."""

    key: str
    values: tuple[tuple[str, "Value"], ...]

    def __init__(self, key: str, /, **values: "Value") -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", tuple(values.items()))


# A tuple is shown as a list: "a, b and c".
Value: TypeAlias = str | int | float | Name | Inches | Message | tuple["Value", ...]


@dataclass(frozen=True)
class Reason:
    """One step of a ruling: the rule's number, what it found, and the ids of the things concerned."""

    rule: str
    message: Message
    ids: tuple[str, ...] = ()


def joined(key: str, parts: Sequence[Value]) -> Value:
    """By a text with the blanks `first` and `rest`."""
    return parts[0] if len(parts) == 1 else Message(key, first=parts[0], rest=joined(key, parts[1:]))
