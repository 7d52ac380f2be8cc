"""Which lines a viewer needs, by what is known of who stands on what, and whether it has them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from conquest.caching import cached_property
from conquest.geometry.clear_lines import corridor
from conquest.geometry.obstacles import obstacle
from conquest.model import Battlefield, Keyword, Marker, Piece, Regiment
from conquest.model.measuring import EQUAL
from conquest.rulings.base.arcs import Arc, line_ends, looking_stands, sees_all_round
from conquest.rulings.base.bounds import Body, combined_error, error_of, max_displacement, shrunk
from conquest.rulings.base.sizes import StandSize, hills_by_area, raises, sizes_on, stands_of
from conquest.rulings.disputes.checks import (
    ClearLine,
    DisputeCheck,
    EdgeTouches,
    InArc,
    Obstacles,
    On,
    Stacked,
    Stands,
    StandsCheck,
    WhollyIn,
    body,
    ground_of,
)
from conquest.rulings.disputes.facts import Facts
from conquest.rulings.sight.blockers import HALF_WIDTH, REACH, Blocker
from conquest.rulings.sight.certainty import BoundedSightlines
from conquest.rulings.volley.cover import shelters, why_no_cover

_KEYWORDS_THAT_COUNT = {Keyword.ELEVATED, Keyword.OBSTRUCTING, Keyword.COVER}
# What a line from one stand to another must keep clear of. None if no line can be free of Cover.
_Needs = dict[tuple[int, int], Obstacles | None]


@dataclass(frozen=True)
class Goal:
    """A line of sight or, with a `reach`, a line of fire, perhaps one that `avoids_cover`."""

    reach: float | None = None
    avoids_cover: bool = False


@dataclass(frozen=True)
class Case:
    """The facts, with what is `supposed` of a few. The rest favour the viewer if it `is_best`."""

    facts: Facts
    is_best: bool
    supposed: Mapping[DisputeCheck, bool]

    def holds(self, check: DisputeCheck, helps_viewer: bool) -> bool:
        return self.supposed.get(check, self.facts.leaning(check, helps_viewer == self.is_best))


@dataclass(frozen=True, eq=False)
class Looking:
    """Lines that go `over` meet no blocker (X8)."""

    facts: Facts
    table: Battlefield
    viewer: Regiment
    target: Regiment
    face: Arc = Arc.FRONT
    over: bool = False

    @cached_property
    def eyes(self) -> Stands:
        return looking_stands(self.table, self.viewer, self.face)

    @property
    def arc(self) -> InArc:
        return InArc(self.table, self.viewer.id, self.target.id, self.face)

    def is_in_arc(self) -> bool:
        return sees_all_round(self.viewer) or self.facts.ask(self.arc)

    def sees(self) -> bool:
        """L1, L2."""
        touch = EdgeTouches(self.table, self.viewer.id, self.target.id, self.face)
        if self.facts.known(touch):
            return True
        if self.may_have_line(Goal()) and self.is_in_arc() and self.with_line(self.eyes, Goal(), one=True):
            return True
        return not self.viewer.garrison and self.facts.ask(touch)

    def may_have_line(self, goal: Goal) -> bool:
        if not self.facts.has_position:
            return True
        if self.facts.known(self.arc) is False:
            return False
        best = self._lines(self._needs(self.eyes, goal, Case(self.facts, True, {})), goal)
        return any(self.facts.known(self._narrowed(line)) is not False for line in best)

    def with_line(self, eyes: Sequence[int], goal: Goal, one: bool = False) -> set[int]:
        """Those of the stands that have such a line or, if `one` is enough, some of them."""
        facts = self.facts
        while True:
            best, worst = (self._needs(eyes, goal, Case(facts, is_best, {})) for is_best in (True, False))
            found = {line.stands[0] for line in self._lines(worst, goal) if facts.known(self._narrowed(line))}
            if one and found:
                return found
            lines = [
                line
                for line in self._lines(best, goal)
                if line.stands[0] not in found and facts.known(self._narrowed(line)) is not False
            ]
            if not self._settle_a_footing(lines, goal, best, worst):
                break
        alike: dict[ClearLine, list[int]] = {}
        for line in lines:
            alike.setdefault(replace(line, stands=()), []).append(line.stands[0])
        together = [replace(line, stands=tuple(stands)) for line, stands in alike.items()]
        for line in sorted(together, key=lambda line: len(together) > 1 and not facts.likely(line)):
            if one and facts.ask(self._narrowed(line)):
                return set(line.stands)
            if not one and (left := tuple(stand for stand in line.stands if stand not in found)):
                singles = [self._narrowed(replace(line, stands=(stand,))) for stand in left]
                found |= facts.which(singles, self._narrowed(replace(line, stands=left)))
        return found

    @cached_property
    def between(self) -> list[Body]:
        """All that a line might cross, with each piece at the Size that it counts as."""
        near = (self._stacked.thing(thing.id) for thing in self._near)
        return [body(self._stacked, one.id) for one in near if one.id not in (self.viewer.id, self.target.id)]

    def sizes(self, thing: Regiment | Marker, case: Case, helps_viewer: bool) -> tuple[StandSize, ...]:
        under = [
            (self._stacked.piece(checks[0].second), [case.holds(check, helps_viewer) for check in checks])
            for checks in self._footings[thing.id]
        ]
        return sizes_on(self._stacked, thing, under)

    def blockers(self, case: Case) -> Iterator[tuple[Blocker, Stands]]:
        """A regiment's stands are together where they have one Size."""
        for thing in self.between:
            area = obstacle(self.table.outline(thing), REACH)
            if isinstance(thing, Piece):
                yield Blocker(thing, thing.size, area), ()
                continue
            sizes = [size.total for size in self.sizes(thing, case, helps_viewer=False)]
            for size in sorted(set(sizes)):
                stands = tuple(stand for stand, other in enumerate(sizes) if other == size)
                yield Blocker(thing, size, area), stands * (len(stands) < len(sizes))

    @cached_property
    def covers(self) -> list[Piece]:
        return [one for one in self.between if isinstance(one, Piece) and Keyword.COVER in one.keywords]

    def why_no_cover(
        self,
        piece: Piece,
        ends: tuple[StandSize, StandSize],
        regiments: tuple[Sequence[StandSize], Sequence[StandSize]],
        case: Case,
    ) -> str | None:
        inside = WhollyIn(self.table, self.viewer.id, piece.id)
        return why_no_cover(self.table.readings, piece, ends, regiments, lambda: case.holds(inside, True))

    def _needs(self, eyes: Sequence[int], goal: Goal, case: Case) -> _Needs:
        readings, blockers = self.table.readings, [] if self.over else list(self.blockers(case))
        own, other = (self.sizes(one, case, helps_viewer=True) for one in (self.viewer, self.target))
        sheltered = self.sizes(self.target, case, helps_viewer=False)

        def need(ends: tuple[StandSize, StandSize]) -> Obstacles | None:
            solid = [(one.thing.id, stands) for one, stands in blockers if one.blocks(readings, *ends)]
            covers = self.covers if goal.avoids_cover else []
            covers = [piece for piece in covers if not self.why_no_cover(piece, ends, (own, other), case)]
            if any(shelters(readings, piece, sheltered, self.over) for piece in covers):
                return None
            return tuple(dict.fromkeys((*solid, *((piece.id, ()) for piece in covers if not self.over))))

        by_sizes = {(eye, end): need((eye, end)) for eye in set(own) for end in set(other)}
        return {(eye, end): by_sizes[own[eye], size] for eye in eyes for end, size in enumerate(other)}

    def _lines(self, needs: _Needs, goal: Goal) -> list[ClearLine]:
        """From each stand, one to each group of the target's stands that the same things hide."""
        groups: dict[tuple[int, Obstacles], list[int]] = {}
        for (eye, end), obstacles in needs.items():
            if obstacles is not None:
                groups.setdefault((eye, obstacles), []).append(end)
        pair, may_end_behind = (self.viewer.id, self.target.id), self._may_end_behind
        return [
            ClearLine(
                self.table,
                *pair,
                self.face,
                tuple(ends),
                obstacles,
                goal.reach,
                may_end_behind,
                stands=(eye,),
            )
            for (eye, obstacles), ends in groups.items()
        ]

    def _narrowed(self, line: ClearLine) -> ClearLine:
        """Without the obstacles that it cannot meet."""
        return replace(line, obstacles=self._in_the_way(line.stands, line.ends, line.obstacles))

    def _in_the_way(self, eyes: Stands, ends: Stands, obstacles: Obstacles) -> Obstacles:
        if not (self.facts.has_position and obstacles):
            return obstacles
        table, off = self.table, max(error_of(self.table, one) for one in (self.viewer, self.target))
        way = corridor(ground_of(table, self.viewer.id, eyes), ground_of(table, self.target.id, ends))
        return tuple(
            (id_, stands)
            for id_, stands in obstacles
            if way.dwithin(
                ground_of(table, id_, stands), off + error_of(table, body(table, id_)) + HALF_WIDTH
            )
        )

    def _settle_a_footing(self, lines: list[ClearLine], goal: Goal, best: _Needs, worst: _Needs) -> bool:
        """Asks who is on one piece, if that could change what these lines must keep clear of."""

        def differ(first: _Needs, second: _Needs) -> bool:
            def met(pair: tuple[int, int], obstacles: Obstacles | None) -> Obstacles | None:
                return obstacles and self._in_the_way(pair[:1], pair[1:], obstacles)

            pairs = ((line.stands[0], end) for line in lines for end in line.ends)
            changed = (pair for pair in pairs if first[pair] != second[pair])
            return any(met(pair, first[pair]) != met(pair, second[pair]) for pair in changed)

        def matters(checks: Sequence[DisputeCheck]) -> bool:
            eyes = sorted({line.stands[0] for line in lines})
            cases = [
                [Case(self.facts, is_best, dict.fromkeys(checks, holds)) for holds in (True, False)]
                for is_best in (True, False)
            ]
            return any(differ(*(self._needs(eyes, goal, case) for case in pair)) for pair in cases)

        if not differ(best, worst):
            return False
        doubts = list(self._doubts(goal))
        # Some matter only together.
        checks = next(filter(matters, doubts), doubts[0])
        if stands := [check for check in checks if isinstance(check, StandsCheck)]:
            self.facts.which(stands)
        else:
            self.facts.ask(checks[0])
        return True

    def _doubts(self, goal: Goal) -> Iterator[Sequence[DisputeCheck]]:
        groups: list[Sequence[DisputeCheck]] = [group for some in self._footings.values() for group in some]
        groups += [[WhollyIn(self.table, self.viewer.id, one.id)] for one in self.covers if goal.avoids_cover]
        unknown = ([check for check in group if self.facts.known(check) is None] for group in groups)
        return filter(None, unknown)

    @cached_property
    def _near(self) -> list[Body]:
        table = self.table
        if self.facts.has_position:
            return BoundedSightlines(table, self.viewer, self.target, surely=False).near
        return [*table.terrain, *table.markers, *table.standing]

    @cached_property
    def _walkers(self) -> list[Regiment | Marker]:
        pair = self.viewer.id, self.target.id
        others = (one for one in self._near if not isinstance(one, Piece) and one.id not in pair)
        return [self.viewer, self.target, *others]

    def _underfoot(self, thing: Regiment | Marker) -> Iterator[Piece]:
        """The pieces that it may be on, of those that could change a Size or a line."""
        table = self.table
        for piece in table.terrain:
            if self.facts.has_position:
                may = piece.outline.dwithin(table.outline(thing), combined_error(table, thing, piece))
            else:
                may = not piece.is_solid
            if may and piece.keywords & _KEYWORDS_THAT_COUNT:
                yield piece

    @cached_property
    def _footings(self) -> dict[str, list[list[On]]]:
        """For each regiment or marker, and each piece that it may be on, a check for each stand."""

        def checks(thing: Regiment | Marker) -> Iterator[list[On]]:
            stands = range(len(stands_of(self.table, thing)))
            for piece in self._underfoot(thing):
                if thing in (self.viewer, self.target) or raises(self._stacked.piece(piece.id)):
                    yield [On(self.table, thing.id, piece.id, stands=(stand,)) for stand in stands]

        return {thing.id: list(checks(thing)) for thing in self._walkers}

    @cached_property
    def _stacked(self) -> Battlefield:
        """S3, for the pieces that count here."""
        table = self.table
        if not table.readings.terrain_stacks:
            return table

        def size(piece: Piece) -> int:
            area = piece.outline.area
            larger = (hill for hill in reversed(hills_by_area(table)) if area < hill.outline.area - EQUAL)
            under = next((hill for hill in larger if self.facts.ask(Stacked(table, piece.id, hill.id))), None)
            return piece.size + (size(under) if under else 0)

        near = (one for one in self._near if isinstance(one, Piece))
        pieces = [one for one in near if one.keywords & _KEYWORDS_THAT_COUNT or table.occupier(one.id)]
        pieces += [piece for thing in self._walkers for piece in self._underfoot(thing)]
        return table.put(*{piece.id: replace(piece, size=size(piece)) for piece in pieces}.values())

    @cached_property
    def _may_end_behind(self) -> bool:
        table, target = self.table, self.table.outline(self.target)
        if (ends := line_ends(table, self.viewer, face=self.face)) is None or not self.facts.has_position:
            return ends is not None
        off = max_displacement(table, self.viewer, target) + error_of(table, self.target)
        return not shrunk(ends, off).contains(target)
