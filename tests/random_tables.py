"""Seeded, crowded tables for sight and volleys, and the rules written out the slow and plain way."""

import math
from dataclasses import replace
from itertools import product

import numpy as np
import shapely

from conquest.geometry.plane import bearing, to_local
from conquest.geometry.shapes import Circle, Ellipse, Polygon
from conquest.model import READINGS, Keyword, Marker, RegimentType
from conquest.model.measuring import meets, overlaps
from tests.tables import piece, regiment, table, tower

HALF_LINE = 0.5 / 25.4 - 0.001


def star(rng, radius):
    count = rng.randint(5, 9)
    angles = [(n + rng.uniform(0, 0.8)) * math.tau / count for n in range(count)]
    lengths = [radius * rng.uniform(0.3, 1) for _ in angles]
    return Polygon(tuple((r * math.cos(a), r * math.sin(a)) for r, a in zip(lengths, angles, strict=True)))


def any_shape(rng, radius):
    across, along = rng.uniform(0.4, 2) * radius, rng.uniform(0.4, 2) * radius
    return rng.choice(
        [(across, along), star(rng, radius), star(rng, radius), Circle(across), Ellipse(across, along)]
    )


def skirmish(rng, garrisons=""):
    """`a` looks roughly at `b` across a crowd. Those named in `garrisons` hold one."""

    def spot(near=14, far=34):
        return rng.uniform(26, 46), rng.uniform(near, far)

    def unit(id, at, facing, side, **more):
        kind = rng.choice([*RegimentType, *["infantry"] * 5])
        return regiment(id, at, facing, side, kind, 1 if kind == "monster" else rng.randint(2, 5), **more)

    here, there = spot(8, 16), spot(28, 38)
    things = [
        unit("a", here, bearing(here, there) + rng.gauss(0, 45), "red", barrage=3, range=rng.uniform(14, 40)),
        unit("b", there, rng.uniform(0, 360), "blue"),
        Marker("marker", spot(), rng.uniform(0, 90)),
    ]
    for index, each in enumerate(things[:2]):
        if each.id in garrisons:
            things.append(tower(f"{each.id}-keep", each.at, any_shape(rng, 3.5), rng.randint(1, 3)))
            things[index] = replace(each, at=None, garrison=things[-1].id)
    things += [unit(f"r{n}", spot(20, 28), rng.uniform(0, 360), "red") for n in range(rng.randint(0, 2))]
    kinds = ["obstructing", "obstructing", "obstructing elevated", "elevated", "cover", "cover"]
    for n in range(rng.randint(3, 7)):
        at, shape = spot(10, 36), any_shape(rng, 5)
        things.append(
            piece(f"p{n}", at, shape, rng.randint(1, 4), rng.choice(kinds), facing=rng.uniform(0, 360))
        )
    return table(*things, **{name: each.values[rng.random() < 0.25] for name, each in READINGS.items()})


def along(outline, step):
    """Points all round an outline, its vertices among them."""
    return shapely.get_coordinates(shapely.segmentize(outline.boundary, step))


def plain_stands(field, thing):
    """Outline, Size and the pieces underfoot, for each stand."""
    held = getattr(thing, "garrison", None)
    stands = [field.outline(thing)] if held or isinstance(thing, Marker) else field.formation(thing).stands
    under = [{each for each in field.terrain if overlaps(stand, each.outline)} for stand in stands]
    if held:
        return [(stands[0], field.piece(held).size, under[0])]
    counted = under if field.readings.on_hill == "stand" else [set.intersection(*under)] * len(stands)
    own = 2 if isinstance(thing, Marker) else field.own_size(thing)
    raised = [
        max((each.size for each in on if Keyword.ELEVATED in each.keywords), default=0) for on in counted
    ]
    return [(stand, own + extra, on) for stand, extra, on in zip(stands, raised, under, strict=True)]


def plain_needed(field, eye, mark):
    return eye[1] if field.readings.sees_over == "viewer" else max(eye[1], mark[1])


def plain_blockers(field, eye, mark):
    """The id and outline of all that blocks lines between two of `plain_stands`, of `a` and of `b`."""
    needed = plain_needed(field, eye, mark)
    others = [each for each in field.standing if each.id not in ("a", "b")]
    others += field.markers if field.readings.markers_block else ()
    found = [
        (each.id, stand) for each in others for stand, size, _ in plain_stands(field, each) if size >= needed
    ]
    for each in field.terrain:
        tall = each.size >= needed or field.readings.obstructing == "always"
        if Keyword.OBSTRUCTING in each.keywords and tall and each not in eye[2] | mark[2]:
            found.append((each.id, each.outline))
    return found


def plain_may_end(field, point):
    viewer = field.regiment("a")
    if viewer.garrison:
        return True
    right, ahead = to_local(point, viewer.at, viewer.facing)
    beyond = abs(right) - field.formation(viewer).width / 2 if field.readings.arc == "line" else 0
    return ahead >= -0.001 and ahead - beyond >= -0.001 * math.sqrt(2)


def plain_in_arc(field):
    viewer = field.regiment("a")
    if viewer.garrison:
        return True
    formation = field.formation(viewer)
    half = formation.width / 2
    arc = shapely.Polygon(
        [formation.point(*at) for at in [(-half, 0), (half, 0), (half + 99, 99), (-half - 99, 99)]]
    )
    return any(overlaps(arc, stand) for stand, _, _ in plain_stands(field, field.regiment("b")))


def plain_in_contact(field):
    viewer = field.regiment("a")
    front = None if viewer.garrison else shapely.LineString(field.formation(viewer).box[:2])
    return front is not None and meets(front, field.outline(field.regiment("b")))


def plain_lines(field, any_point=False, step=0.4):
    """For each viewing stand and target stand: its index, both stands, and the lines that L1 allows."""
    viewer, target = field.regiment("a"), field.regiment("b")

    def centres(stand):
        ring = shapely.get_coordinates(stand)
        return (ring[:-1] + ring[1:]) / 2

    eyes = plain_stands(field, viewer)[: viewer.files] if plain_in_arc(field) else []
    for (index, eye), mark in product(enumerate(eyes), plain_stands(field, target)):
        starts = along(eye[0].simplify(0), step) if viewer.garrison else centres(eye[0])[:1]
        ends = along(mark[0], step) if target.garrison or any_point else centres(mark[0])
        starts, ends = (points[:: len(points) // 40 + 1] for points in (starts, ends))
        pairs = list(product(starts, [end for end in ends if plain_may_end(field, end)]))
        if pairs:
            yield index, eye, mark, shapely.linestrings(np.array(pairs))


def misses(lines, outlines, spare=0.0):
    """Which lines meet none of the outlines."""
    clear = np.ones(len(lines), dtype=bool)
    for outline in outlines:
        outline = shapely.from_wkb(outline.wkb)
        shapely.prepare(outline)
        clear[clear] = ~shapely.dwithin(outline, lines[clear], HALF_LINE + spare)
    return clear
