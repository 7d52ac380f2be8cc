"""The rules' own tests of geometry, each of which two players can make with a laser or a tape."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar, cast

import numpy as np
from shapely.geometry.base import BaseGeometry

from conquest.model import Battlefield, Inches, Marker, Message, Regiment, Value
from conquest.model.measuring import at_least, overlaps
from conquest.rulings.base import bounds
from conquest.rulings.base.arcs import Arc, face_edge, is_face_nearer, is_in_arc, touches_with
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.sizes import StandSize, is_wholly_on, stands_of
from conquest.rulings.disputes.words import length_words, stands_words
from conquest.rulings.sight.blockers import BlockerIndex
from conquest.rulings.sight.certainty import BoundedSightlines, Screen, is_inside, shortest_lines
from conquest.rulings.sight.lines import eyes_of
from conquest.rulings.sight.rays import Anchors, Bundle
from conquest.rulings.sight.rules import sees
from conquest.rulings.volley.cover import is_wholly_in
from conquest.rulings.volley.shooters import spotters

Stands = tuple[int, ...]
# The id of each thing that a line must keep clear of, with which of its stands if not all.
Obstacles = tuple[tuple[str, Stands], ...]
# Sizes have had their say by the time that a line is laid.
_ANY_SIZE = StandSize(0)


@dataclass(frozen=True)
class DisputeCheck(ABC):
    """A question with a yes or a no. It is about the things `first` and `second`, as named on `table`."""

    kind: ClassVar[str]
    rule: ClassVar[str]

    table: Battlefield = field(compare=False, repr=False)
    first: str
    second: str

    @property
    def ids(self) -> tuple[str, ...]:
        return self.first, self.second

    @property
    @abstractmethod
    def message(self) -> Message: ...

    @abstractmethod
    def holds_on(self, table: Battlefield) -> bool:
        """The answer that a table with the same ids would give."""

    @abstractmethod
    def bound(self, surely: bool) -> bool:
        """Whether it holds wherever things are within their errors or, unless `surely`, whether it may."""

    @property
    def expected(self) -> bool:
        return self.holds_on(self.table)

    @property
    def usual(self) -> bool | None:
        """What is presumed when there is no position, if anything is."""
        return False

    @property
    def topic(self) -> str:
        """Shared by the checks that only narrow one another down."""
        return f"{type(self).__name__}.{self.first}.{self.second}"

    @property
    def brief(self) -> Message:
        """A few words for one that is presumed."""
        return self._said(f"brief.{self.kind}")

    def _said(self, key: str, **values: Value) -> Message:
        first, second = (self.table.thing(id_).label for id_ in (self.first, self.second))
        return Message(f"ask.{key}", first=first, second=second, **values)

    @property
    def _off(self) -> float:
        return bounds.combined_error(self.table, body(self.table, self.first), body(self.table, self.second))

    def _outlines(self, table: Battlefield) -> tuple[BaseGeometry, BaseGeometry]:
        return table.outline(table.thing(self.first)), table.outline(table.thing(self.second))


@dataclass(frozen=True)
class StandsCheck(DisputeCheck):
    """It holds if it does for any of these `stands` of the first thing, or with `every` for them all."""

    stands: Stands = field(kw_only=True)
    every: bool = field(default=False, kw_only=True)

    def about(self, *stands: int, every: bool = False) -> "StandsCheck":
        return replace(self, stands=stands, every=every)

    def outlines(self, table: Battlefield) -> list[BaseGeometry]:
        outlines = stands_of(table, cast(Regiment | Marker, table.thing(self.first)))
        return [outlines[stand] for stand in self.stands]

    def _joined(self, answers: list[bool]) -> bool:
        return all(answers) if self.every else any(answers)


@dataclass(frozen=True)
class On(StandsCheck):
    kind, rule = "on", "M3"

    @property
    def message(self) -> Message:
        return self._said("on", stands=stands_words(self.table, self.first, self.stands, self.every))

    def holds_on(self, table: Battlefield) -> bool:
        ground = table.piece(self.second).outline
        return self._joined([overlaps(stand, ground) for stand in self.outlines(table)])

    def bound(self, surely: bool) -> bool:
        ground, stands = self.table.piece(self.second).outline, self.outlines(self.table)
        return self._joined([bounds.overlap(stand, ground, self._off, surely) for stand in stands])


@dataclass(frozen=True)
class WhollyIn(DisputeCheck):
    kind, rule = "on", "V4"

    @property
    def message(self) -> Message:
        return self._said("wholly_in")

    @property
    def usual(self) -> bool | None:
        return None

    def holds_on(self, table: Battlefield) -> bool:
        return is_wholly_in(*self._outlines(table))

    def bound(self, surely: bool) -> bool:
        return is_inside(*self._outlines(self.table), self._off, surely) if self._off else self.expected


@dataclass(frozen=True)
class Stacked(WhollyIn):
    rule = "S3"

    @property
    def message(self) -> Message:
        return self._said("stacked")

    @property
    def usual(self) -> bool:
        return False

    def holds_on(self, table: Battlefield) -> bool:
        piece, hill = self._outlines(table)
        return bool(piece.intersects(hill)) and is_wholly_on(piece, hill)


@dataclass(frozen=True)
class Engaged(DisputeCheck):
    """Any enemy counts, not only the second."""

    kind, rule = "touch", "R6"

    @property
    def enemies(self) -> tuple[Regiment, ...]:
        """Those that may be touching it."""
        own = self.table.regiment(self.first)
        others = (other for other in self.table.regiments if other.side is not own.side)
        return tuple(other for other in others if bounds.touch(self.table, own, other, surely=False))

    @property
    def ids(self) -> tuple[str, ...]:
        return self.first, *(enemy.id for enemy in self.enemies)

    @property
    def message(self) -> Message:
        enemies = self.enemies
        return self._said("touch", enemy=enemies[0].label) if len(enemies) == 1 else self._said("engaged")

    def holds_on(self, table: Battlefield) -> bool:
        return bool(touching_enemies(table, table.regiment(self.first)))

    def bound(self, surely: bool) -> bool:
        return bounds.is_engaged(self.table, self.table.regiment(self.first), surely)


@dataclass(frozen=True)
class FaceCheck(DisputeCheck):
    """The first regiment looks at the second from this `face`."""

    face: Arc

    @property
    def topic(self) -> str:
        return f"{super().topic}.{self.face}"

    def pair(self, table: Battlefield) -> tuple[Regiment, Regiment]:
        return table.regiment(self.first), table.regiment(self.second)

    def _view(self, table: Battlefield, surely: bool) -> BoundedSightlines:
        return BoundedSightlines(table, *self.pair(table), surely, self.face)

    @property
    def _face(self) -> Message:
        return Message(f"arc.{self.face}")


@dataclass(frozen=True)
class InArc(FaceCheck):
    kind, rule = "arc", "L1"

    @property
    def message(self) -> Message:
        return self._said("arc", face=self._face)

    @property
    def brief(self) -> Message:
        return Message("ask.brief.arc", face=self._face)

    @property
    def usual(self) -> bool:
        return self.face is Arc.FRONT

    def holds_on(self, table: Battlefield) -> bool:
        return is_in_arc(table, *self.pair(table), self.face)

    def bound(self, surely: bool) -> bool:
        return self._view(self.table, surely).in_arc


@dataclass(frozen=True)
class EdgeTouches(FaceCheck):
    kind, rule = "touch", "L1"

    @property
    def message(self) -> Message:
        return self._said("edge_touches", face=self._face)

    @property
    def brief(self) -> Message:
        return Message("ask.brief.edge_touches")

    def holds_on(self, table: Battlefield) -> bool:
        return touches_with(table, *self.pair(table), self.face)

    def bound(self, surely: bool) -> bool:
        return self._view(self.table, surely).in_contact


@dataclass(frozen=True)
class NearerFace(FaceCheck):
    kind, rule = "within", "X10"

    other: Arc

    @property
    def message(self) -> Message:
        return self._said("nearer_face", face=self._face, other=Message(f"arc.{self.other}"))

    @property
    def usual(self) -> None:
        return None

    def holds_on(self, table: Battlefield) -> bool:
        viewer, target = self.pair(table)
        return is_face_nearer(table.formation(viewer), table.outline(target), self.face, self.other)

    def bound(self, surely: bool) -> bool:
        viewer, target = self.pair(self.table)
        formation, far = self.table.formation(viewer), self.table.outline(target)
        own, other = (face_edge(formation, face).centroid for face in (self.face, self.other))
        off = bounds.max_displacement(self.table, viewer, own | other) + bounds.error_of(self.table, target)
        lead = other.distance(far) - own.distance(far)
        return bool(lead > (2 if surely else -2) * bounds.padded(off)) if off else self.expected


@dataclass(frozen=True)
class Nearer(StandsCheck):
    kind, rule = "within", "V2"

    length: float

    @property
    def message(self) -> Message:
        stands = stands_words(self.table, self.first, self.stands, self.every, Arc.FRONT)
        return self._said("nearer", stands=stands, length=length_words(self.length))

    @property
    def usual(self) -> None:
        return None

    def holds_on(self, table: Battlefield) -> bool:
        return self._is_nearer(table, 0.0)

    def bound(self, surely: bool) -> bool:
        return self._is_nearer(self.table, self._off if surely else -self._off)

    def _is_nearer(self, table: Battlefield, more: float) -> bool:
        gaps = (stand.distance(self._outlines(table)[1]) + more for stand in self.outlines(table))
        return self._joined([not at_least(gap, self.length) for gap in gaps])


@dataclass(frozen=True)
class Within(DisputeCheck):
    kind, rule = "within", "P2"

    length: float

    @property
    def message(self) -> Message:
        return self._said("within", length=length_words(self.length))

    def holds_on(self, table: Battlefield) -> bool:
        first, second = self._outlines(table)
        return bounds.is_within(first.distance(second), self.length, 0, surely=True)

    def bound(self, surely: bool) -> bool:
        first, second = self._outlines(self.table)
        return bounds.is_within(first.distance(second), self.length, self._off, surely)


@dataclass(frozen=True)
class ClearLine(StandsCheck, FaceCheck):
    """To the second regiment's stands `ends`: a line of sight or, if it has a `reach`, of fire."""

    kind, rule = "line", "L2"

    ends: Stands
    obstacles: Obstacles
    reach: float | None
    # Whether L1's limit on where a line ends needs saying.
    may_end_behind: bool = field(compare=False)

    @property
    def ids(self) -> tuple[str, ...]:
        return self.first, self.second, *(id_ for id_, _ in self.obstacles)

    @property
    def usual(self) -> bool | None:
        return None if self.obstacles else True

    @property
    def brief(self) -> Message:
        if self.reach is None:
            return Message("ask.brief.line")
        return Message("ask.brief.range", length=Inches.limit(self.reach))

    @property
    def topic(self) -> str:
        return f"{super().topic}.{self.reach}.{len(self.obstacles)}"

    @property
    def message(self) -> Message:
        table, (viewer, target) = self.table, self.pair(self.table)
        stands = stands_words(table, self.first, self.stands, self.every, self.face)
        start = Message(
            "ask.from.garrison" if viewer.garrison else "ask.from", stands=stands, face=self._face
        )
        is_anywhere = self.reach is not None or target.garrison
        ends = stands_words(table, self.second, self.ends, every=False)
        question = Message(
            "ask.line" + ".within" * (self.reach is not None) + ".clear" * bool(self.obstacles),
            start=start,
            end=Message("ask.to.anywhere" if is_anywhere else "ask.to", stands=ends),
            length=length_words(self.reach or 0),
            things=tuple(stands_words(table, id_, some, every=True) for id_, some in self.obstacles),
        )
        if not self.may_end_behind:
            return question
        return Message(f"ask.ends.{table.readings.arc}", question=question, face=self._face)

    def holds_on(self, table: Battlefield) -> bool:
        return self._has_lines(_exact(table, self.ids), surely=True)

    def bound(self, surely: bool) -> bool:
        return self._has_lines(self.table, surely)

    def bundle(self, table: Battlefield, surely: bool) -> Bundle | None:
        viewer = table.regiment(self.first)
        (eyes,) = eyes_of(table, viewer, [_ANY_SIZE] * viewer.all_stands, self.face)
        if eyes.area is None:
            some = np.isin(eyes.stands, self.stands)
            eyes = Anchors(_ANY_SIZE, eyes.stands[some], eyes.points[some])
        marks = self._view(table, surely).marks(self.ends, self.reach is not None, _ANY_SIZE)
        return Bundle(eyes, marks) if marks else None

    def _has_lines(self, table: Battlefield, surely: bool) -> bool:
        if (bundle := self.bundle(table, surely)) is None:
            return False
        screens = [
            Screen(ground_of(table, id_, some), bounds.error_of(table, body(table, id_)))
            for id_, some in self.obstacles
        ]
        errors = self._view(table, surely).errors
        lengths, reach = shortest_lines(bundle, screens, errors, surely), self.reach or math.inf
        return self._joined(
            [
                stand in lengths and bounds.is_within(lengths[stand], reach, sum(errors), surely)
                for stand in self.stands
            ]
        )


@dataclass(frozen=True)
class Spotted(DisputeCheck):
    """For want of a position, from which each friend's own lines would be asked."""

    kind, rule = "line", "X8"

    @property
    def message(self) -> Message:
        return self._said("spotted")

    @property
    def usual(self) -> None:
        return None

    def holds_on(self, table: Battlefield) -> bool:
        target = table.regiment(self.second)
        friends = spotters(table, table.regiment(self.first), target)
        return any(sees(BlockerIndex(table), friend, target) for friend in friends)

    def bound(self, surely: bool) -> bool:
        return not surely


def body(table: Battlefield, id_: str) -> bounds.Body:
    return cast(bounds.Body, table.thing(id_))


def ground_of(table: Battlefield, id_: str, stands: Stands) -> BaseGeometry:
    """Of those stands or, with none, of the whole thing."""
    thing = table.thing(id_)
    is_part = stands and isinstance(thing, Regiment) and not thing.garrison
    return table.formation(table.regiment(id_)).some(stands) if is_part else table.outline(thing)


def _exact(table: Battlefield, ids: tuple[str, ...]) -> Battlefield:
    things = (bounds.body_of(table, body(table, id_)) for id_ in ids)
    return table.put(
        *{one.id: replace(one, error=0.0) for one in things if not isinstance(one, Marker)}.values()
    )
