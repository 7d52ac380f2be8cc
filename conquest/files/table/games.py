"""Reading and writing a game's state, and a scenario's points. The keys are the fields' names."""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any, TypeVar

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Node, Reader
from conquest.files.yaml.writing import name_data
from conquest.model import Name, Side, limits
from conquest.model.game import (
    ActionKind,
    Activation,
    Due,
    DueKind,
    Fallen,
    Game,
    GameEvent,
    Happened,
    MarkerWounds,
    Phase,
    Points,
    Purpose,
    Throw,
)
from conquest.model.objectives import Scoring

_T = TypeVar("_T")


def _reader(kind: Callable[..., _T], /, **readers: Reader[Any]) -> Reader[_T]:
    required = {field.name for field in fields(kind) if field.default is MISSING}  # type: ignore[arg-type]

    def read(node: Node) -> _T:
        with Fields(node, " ".join(readers)) as given:
            values = {
                key: given.need(key, readers[key]) for key in readers if key in given or key in required
            }
        return kind(**values)

    return read


_text, _flag, _side = scalars.text, scalars.flag, scalars.choice(Side)
_ids = list_of(scalars.identifier)
_count = scalars.whole((0, 10**9))
_signed = scalars.whole((-(10**9), 10**9))
_points = scalars.whole(limits.POINTS)
_round = scalars.whole(limits.ROUND)
_faces = list_of(scalars.whole((1, 6)))

read_scoring = _reader(
    Scoring,
    zone=_points,
    bonus=_points,
    bonus_zones=scalars.whole((1, limits.POINTS[1])),
    marker=_points,
    character=_points,
    regiment=_points,
    rounds=_round,
)
_activation = _reader(
    Activation,
    regiment=scalars.identifier,
    actions=list_of(scalars.choice(ActionKind)),
    free=_count,
    next_is_free=_flag,
    won=_text,
    is_over=_flag,
)
_due = _reader(
    Due,
    kind=scalars.choice(DueKind),
    regiment=_text,
    target=_text,
    dice=scalars.statistic,
    need=_count,
    each=scalars.statistic,
    wheel=scalars.angle,
    face=scalars.choice(("front", "left", "right", "rear")),
    stands=list_of(_count),
    typed=list_of(_faces),
)
_event = _reader(
    GameEvent,
    kind=scalars.choice((*ActionKind, *Happened)),
    side=_side,
    regiment=_text,
    target=_text,
    by=scalars.choice(DueKind),
    count=_signed,
    stands=_count,
    state=scalars.choice(("broken", "destroyed")),
    is_free=_flag,
    overruled=_text,
    throws=list_of(_reader(Throw, purpose=scalars.choice(Purpose), faces=_faces, need=_count, again=_flag)),
)
_GAME: dict[str, Reader[Any]] = {
    "seed": scalars.whole(limits.SEED),
    "rolled": _count,
    "real_dice": _flag,
    "red": _text,
    "blue": _text,
    "computer": list_of(_side),
    "coached": _flag,
    "rounds": _round,
    "phase": scalars.choice(Phase),
    "choosing": list_of(_side),
    "arriving": _ids,
    "red_stack": _ids,
    "blue_stack": _ids,
    "turn": _side,
    "activation": _activation,
    "due": list_of(_due),
    "marker_wounds": list_of(_reader(MarkerWounds, marker=_text, side=_side, wounds=scalars.statistic)),
    "fallen": list_of(_reader(Fallen, id=_text, name=scalars.name)),
    "points": list_of(_reader(Points, round=_round, side=_side, amount=_signed)),
    "steps": _count,
    "news": list_of(_event),
}
_NEW = Game()


def read_game(node: Node, base: Game = _NEW) -> Game:
    """`base` with the keys that are given. A null is that key's default."""
    with Fields(node, " ".join(_GAME)) as given:
        values = {key: given.override(key, reader, getattr(base, key)) for key, reader in _GAME.items()}
    known: dict[str, Any] = {key: getattr(_NEW, key) if one is None else one for key, one in values.items()}
    return replace(base, **known)


def game_data(game: Game, base: Game = _NEW) -> dict[str, object]:
    """The keys in which it differs from `base`."""
    changed = {key: value for key in _GAME if (value := getattr(game, key)) != getattr(base, key)}
    return {key: None if value == getattr(_NEW, key) else _data(value) for key, value in changed.items()}


def _data(value: Any) -> object:
    if isinstance(value, tuple):
        items = tuple(map(_data, value))
        return list(items) if value and isinstance(value[0], GameEvent | Due) else items
    if isinstance(value, Name):
        return name_data(value)
    if is_dataclass(value):
        given = (field.name for field in fields(value) if getattr(value, field.name) != field.default)
        return {key: _data(getattr(value, key)) for key in given}
    return value
