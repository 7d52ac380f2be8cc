"""The one measurement that decides a ruling, with the figure to beat.

Each suspect is set to other lengths until the verdict turns. It is then tried with everything jiggled within
its error and only that length held, to see whether it decides the ruling by itself.
"""

import cmath
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice, pairwise

import shapely

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.clear_lines import corridor
from conquest.model import Battlefield, Piece, Regiment, edits
from conquest.model.edits import Edit
from conquest.model.measuring import TAPE
from conquest.rulings.base.bounds import bodies_near, error_of
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.charge.certainty import is_roll_certain, possible_rolls
from conquest.rulings.charge.reach import reach_with
from conquest.rulings.charge.rules import ChargeRuling, charge
from conquest.rulings.close_calls.certainty import is_certain
from conquest.rulings.close_calls.gauges import Gauge, TapeEnd
from conquest.rulings.close_calls.suspects import Measurable, suspects
from conquest.rulings.march_out.rules import MarchOutRuling, march_out
from conquest.rulings.sight.blockers import BlockerIndex
from conquest.rulings.sight.rules import SightRuling, sees
from conquest.rulings.volley.rules import VolleyRuling, volley

# A volley's is its shots, or None if it is not allowed. That of a charge that is surely legal is its roll.
Verdict = bool | int | str | None
_Ask = Callable[[Battlefield], Verdict]

# How near the figure to beat a tape may come and still decide: the least of these that holds is stated.
_BLURS = (TAPE, 2 * TAPE, 3 * TAPE)
_MOST_SUSPECTS = 8
_JIGGLES = 12
_MOST_STEPS = 120
_TIGHT = "tight"


@dataclass(frozen=True)
class Measurement:
    """The ruling on `table` has the first of the `verdicts` up to the first of the `figures`, and so on.

    A tape within `blur` of a figure is too near to tell.
    """

    table: Battlefield
    gauge: Gauge
    figures: tuple[float, ...]
    verdicts: tuple[Verdict, ...]
    blur: float = TAPE

    @property
    def expected(self) -> float:
        return self.gauge.length(self.table)

    def figure_near(self, inches: float) -> float:
        return min(self.figures, key=lambda figure: abs(figure - inches))

    def decides(self, inches: float) -> bool:
        """Nothing at all between two things is a touch, which needs no tape to see."""
        return inches == 0 or abs(self.figure_near(inches) - inches) >= self.blur

    def edit(self, inches: float) -> Edit:
        """Brings the table into line with the tape. No lock holds against that."""
        after, steps = self.gauge.set_to(self.table, inches), list[Edit]()
        for id_ in self.gauge.movers:
            was, now = self.table.thing(id_), after.thing(id_)
            assert isinstance(now, Piece | Regiment)
            # The blame may lie with another thing, so the place that was measured stays within the error.
            error = round(now.error + math.dist(was.at or (), now.at or ()), 3) if now.error else TAPE
            move: Edit = edits.Place((replace(now, error=error),), measured=True)
            if isinstance(now, Regiment):
                move = edits.Move(id_, now.pose, keeps_halo=True, error=error)
            steps += (edits.Lock((id_,), False), move, edits.Lock((id_,))) if now.locked else (move,)
        return edits.Several(tuple(steps))


@dataclass(frozen=True)
class Closeness:
    """A ruling that is not `certain`, and has no `measurement`, is left to a roll-off."""

    certain: bool
    measurement: Measurement | None = None


def closeness(ruling: Measurable, *, close_calls: bool = True) -> Closeness:
    """With `close_calls`, a measurement is also sought for a close call that the errors leave certain.

    A march-out's close call is finer than a tape can tell, so it gets none.
    """
    certain = is_certain(ruling)
    if certain and isinstance(ruling, ChargeRuling) and not is_roll_certain(ruling):
        return Closeness(True, _of_roll(ruling, possible_rolls(ruling)))
    if certain and (isinstance(ruling, MarchOutRuling) or not (close_calls and ruling.close_call)):
        return Closeness(True)
    roll = ruling.roll_limit if isinstance(ruling, ChargeRuling) and certain else None
    if isinstance(ruling, ChargeRuling) and roll and len(ruling.near_misses) + len(ruling.doubts) == 1:
        return Closeness(True, _of_roll(ruling, range(roll, roll + 2)))
    return Closeness(certain, _deciding(ruling, certain))


def _of_roll(ruling: ChargeRuling, rolls: range) -> Measurement:
    table = ruling.before
    gauge = Gauge.between(table, *(TapeEnd.of(table, regiment) for regiment in ruling.concerned))
    figures = tuple(reach_with(ruling.regiment, roll) for roll in rolls[:-1])
    return Measurement(table, gauge, figures, tuple(rolls))


def _deciding(ruling: Measurable, certain: bool) -> Measurement | None:
    table, ask = _cropped(ruling), _question(ruling)
    things: list[Piece | Regiment] = [*table.terrain, *table.standing]
    # A close call is in doubt because nobody has said how well things are placed.
    loose = (
        table.put(*(replace(thing, error=thing.error or CLOSE / 3) for thing in things)) if certain else table
    )
    off = max(CLOSE, sum(sorted(error_of(loose, thing) for thing in bodies_near(loose, table.area, 0))[-2:]))
    # A march-out takes a search each time that it is asked.
    is_slow = isinstance(ruling, MarchOutRuling)
    gauges, rng = list(islice(suspects(ruling, off), _MOST_SUSPECTS)), random.Random(0)
    jiggles = [
        _stretched(loose, gauge, sign) for gauge in gauges[: 2 if is_slow else None] for sign in (1, -1)
    ]
    jiggles += [_jiggled(loose, rng) for _ in range(0 if is_slow else _JIGGLES)]
    measurements = []
    for gauge in gauges:
        if measurement := _turning(ask, table, gauge, 2.5 * off, TAPE if is_slow else TAPE / 16):
            blur = next((band for band in _BLURS if _holds(ask, measurement, band, jiggles)), math.inf)
            measurements.append(replace(measurement, table=ruling.before, blur=blur))
            if blur == _BLURS[0] or is_slow:
                break
    best = min(measurements, key=lambda other: other.blur, default=None)
    if best is None or best.blur < math.inf:
        return best
    return replace(best, blur=_BLURS[-1]) if certain else None


def _question(ruling: Measurable) -> _Ask:
    first, last = ruling.concerned[0].id, ruling.concerned[-1].id

    def ask(table: Battlefield) -> Verdict:
        raise_if_cancelled()
        match ruling:
            case SightRuling():
                return sees(BlockerIndex(table), table.regiment(first), table.regiment(last))
            case VolleyRuling():
                fire = volley(table, first, last, aim=ruling.aimed)
                return fire.shots if fire.allowed else None
            case ChargeRuling():
                return charge(table, first, last, ruling.wheel if ruling.wheel_is_set else None).legal
            case MarchOutRuling():
                return _quick_outcome(table, first)

    return ask


class _TooSlow(Exception):
    pass


def _quick_outcome(table: Battlefield, regiment_id: str) -> Verdict:
    """The search is slow only where a fit is tight, and that is all that need be known there."""
    steps = count()

    def watch(_: float) -> None:
        if next(steps) > _MOST_STEPS:
            raise _TooSlow

    try:
        return march_out(table, regiment_id, watch).outcome
    except _TooSlow:
        return _TIGHT


def _cropped(ruling: Measurable) -> Battlefield:
    """Without the terrain that is far from the question, so that asking again and again is quick."""
    table = ruling.before
    if not isinstance(ruling, SightRuling | VolleyRuling) or getattr(ruling, "aimed", False):
        return table
    near = bodies_near(table, corridor(*map(table.outline, ruling.concerned)), 3)
    ground = shapely.GeometryCollection([table.outline(thing) for thing in near]).convex_hull
    near_ids = {thing.id for thing in bodies_near(table, ground, 1)}
    return replace(
        table,
        terrain=tuple(piece for piece in table.terrain if piece.id in near_ids),
        regiments=tuple(
            regiment for regiment in table.regiments if (regiment.garrison or regiment.id) in near_ids
        ),
    )


def _turning(
    ask: _Ask, table: Battlefield, gauge: Gauge, reach: float, precision: float
) -> Measurement | None:
    """The lengths, within this reach of its own, at which the verdict turns."""

    def at(inches: float) -> tuple[float, Verdict]:
        return inches, ask(gauge.set_to(table, inches))

    def turns(low: tuple[float, Verdict], high: tuple[float, Verdict]) -> Iterator[tuple[float, Verdict]]:
        middle = (low[0] + high[0]) / 2
        if low[1] != high[1] and high[0] - low[0] <= precision:
            yield round(middle, 2), high[1]
        elif low[1] != high[1]:
            if (halfway := at(middle))[1] == _TIGHT:
                yield round(middle, 2), high[1]
            else:
                yield from (*turns(low, halfway), *turns(halfway, high))

    length = gauge.length(table)
    if length + reach <= 0:
        return None
    # A line may open in a slit and close again, so the ends alone do not tell.
    lengths = sorted({max(length + reach * share, 0.0) for share in (-1, -0.2, 0, 0.2, 1)})
    tried = [band for band in map(at, lengths) if band[1] != _TIGHT]
    measurements = dict(band for low, high in pairwise(tried) for band in turns(low, high))
    return (
        Measurement(table, gauge, tuple(measurements), (tried[0][1], *measurements.values()))
        if measurements
        else None
    )


def _holds(ask: _Ask, measurement: Measurement, blur: float, jiggles: list[Battlefield]) -> bool:
    """Whether a tape that is this far from the figures gives their verdicts, wherever the rest are."""
    bounds = [-math.inf, *measurement.figures, math.inf]
    trials = [
        (max(inches, 0.0), verdict)
        for low, high, verdict in zip(bounds, bounds[1:], measurement.verdicts, strict=False)
        for inches in (low + blur, high - blur)
        if math.isfinite(inches) and high - low >= 2 * blur
    ]
    return all(
        ask(measurement.gauge.set_to(jiggle, inches)) == verdict
        for jiggle in jiggles
        for inches, verdict in trials
    )


def _stretched(table: Battlefield, gauge: Gauge, sign: int) -> Battlefield:
    """With the things at its two ends as far apart as their errors allow, or as near."""
    ways = {end.thing.id: -sign for end in gauge.base} | {gauge.spot.thing.id: sign}
    things = (thing for id_ in ways if isinstance(thing := table.things.get(id_), Piece | Regiment))
    return table.put(*(gauge.shifted(table, other.id, ways[other.id] * other.error) for other in things))


def _jiggled(table: Battlefield, rng: random.Random) -> Battlefield:
    """Each thing turned about some point, near or far, by as much as its error allows."""

    def jiggled(thing: Piece | Regiment) -> Piece | Regiment:
        points = shapely.get_coordinates(table.outline(thing)) @ (1, 1j)
        pivot = points.mean() + cmath.rect(rng.choice((1, 10, 100)), rng.uniform(0, math.tau))
        angle = rng.choice((1, -1)) * thing.error / float(abs(points - pivot).max())
        at = complex(pivot + (complex(*thing.at or ()) - pivot) * cmath.exp(1j * angle))
        return replace(thing, at=(at.real, at.imag), facing=thing.facing - math.degrees(angle))

    things: list[Piece | Regiment] = [*table.terrain, *table.standing]
    return table.put(*(jiggled(thing) for thing in things if thing.error))
