"""What players ask about a table. A kind of question ties its rules to its report, picture, odds and JSON."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from dataclasses import MISSING, Field, dataclass, fields
from typing import Any, ClassVar, Generic, Self, TypeVar, get_type_hints

from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Language, Reason
from conquest.report import Report
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.base.data import Data
from conquest.rulings.base.picture import chosen
from conquest.rulings.base.ruling import Ruling

_R = TypeVar("_R", bound=Ruling[Any])


@dataclass(frozen=True)
class Question(ABC, Generic[_R]):
    """A subclass's fields are all that is asked, and every front end makes its controls from them.

    A field of type `str` is a regiment's id, which is clicked, tapped or typed. A `bool` is a tick box or a
    flag. With `full`, a report or a picture may use the ruling's slow searches.
    """

    # For its tool and its texts. The command is called the same, unless `command` says otherwise.
    name: ClassVar[str]
    command: ClassVar[str] = ""
    ruling_type: ClassVar[type]

    @abstractmethod
    def rule(self, table: Battlefield) -> _R:
        """Raises `BadInput` if the question makes no sense on this table."""

    @abstractmethod
    def report(self, ruling: _R, full: bool) -> Report: ...

    def picture(self, ruling: _R, full: bool) -> Picture:
        return chosen(ruling.before, *ruling.concerned)

    def deciding(self, ruling: _R) -> Reason | None:
        """The one reason that best explains the verdict."""
        faults = getattr(ruling, "faults", ())
        return faults[0].reason if faults else next(iter(ruling.reasons), None)

    def odds(self, ruling: _R) -> Forecast | None:
        return None

    def full_odds(self, ruling: _R, quick: Forecast | None) -> Forecast | None:
        """For odds with a part that is too slow to follow a drag."""
        return quick

    @staticmethod
    def data(ruling: _R, language: Language) -> Data:
        """Its own keys in JSON, on which other programs rely."""
        return {"verdict": ruling.verdict}

    @classmethod
    def from_clicks(cls, ids: Sequence[str], ticked: Container[str]) -> Self | None:
        """From the clicked regiments, in order, and the ticked options. None if it needs more regiments."""
        regiments = dict(zip(cls.regiment_fields(), ids, strict=False))
        options = {name: name in ticked for name in cls.option_fields()}
        return cls(**regiments, **options) if len(regiments) == len(cls.regiment_fields()) else None

    @classmethod
    def regiment_fields(cls) -> list[str]:
        return [field.name for field in fields(cls) if cls.type_of(field) is str]

    @classmethod
    def option_fields(cls) -> list[str]:
        return [field.name for field in fields(cls) if cls.type_of(field) is bool]

    @classmethod
    def needs_only_regiments(cls) -> bool:
        return all(cls.type_of(field) in (str, bool) for field in fields(cls) if is_required(field))

    @classmethod
    def type_of(cls, field: Field[Any]) -> Any:
        return get_type_hints(cls)[field.name] if isinstance(field.type, str) else field.type

    @property
    def regiments(self) -> tuple[str, ...]:
        return tuple(getattr(self, name) for name in self.regiment_fields())


def first_citing(reasons: Sequence[Reason], rules: str) -> Reason | None:
    """The first reason for the first of these rule numbers that has any, or else the first of all."""
    cited = (reason for rule in rules.split() for reason in reasons if reason.rule == rule)
    return next(cited, next(iter(reasons), None))


def is_required(field: Field[Any]) -> bool:
    return field.default is MISSING
