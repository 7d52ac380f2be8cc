"""Sight, volleys and the visible area on seeded tables, against the plain versions."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely

from conquest.model import READINGS, Keyword, StandSizes
from conquest.model.measuring import overlaps
from conquest.report import as_text
from conquest.rulings.sight.picture import sight_picture
from conquest.rulings.sight.report import sight_report
from conquest.rulings.sight.rules import line_of_sight
from conquest.rulings.sight.visible_area import shading_of, visible_area
from conquest.rulings.volley.picture import volley_picture
from conquest.rulings.volley.report import volley_report
from conquest.rulings.volley.rules import volley
from tests.random_tables import (
    HALF_LINE,
    misses,
    plain_blockers,
    plain_in_arc,
    plain_in_contact,
    plain_lines,
    plain_needed,
    plain_stands,
    skirmish,
)
from tests.tables import moved, piece, regiment, table, with_changes

KINDS = ["", "", "a", "b", "ab"]


def seeded(seed):
    rng = random.Random(seed)
    return rng, skirmish(rng, KINDS[seed % len(KINDS)])


def plainly_visible(field, grown=0.0, spare=0.0):
    for _, eye, mark, lines in plain_lines(field):
        by_id = {}
        for id, outline in plain_blockers(field, eye, mark):
            by_id.setdefault(id, []).append(outline.buffer(1e-9, join_style="mitre"))
        outlines = [shapely.union_all(parts).buffer(min(grown, 0)) for parts in by_id.values()]
        if misses(lines, outlines, spare + max(grown, 0)).any():
            return True
    return plain_in_contact(field)


@pytest.mark.parametrize("seed", range(60))
def test_every_line_between_standing_regiments_is_as_the_plain_rules_say(seed):
    field = skirmish(random.Random(seed))
    expected = []
    for _, eye, mark, lines in plain_lines(field):
        found = plain_blockers(field, eye, mark)
        for line in lines:
            ids = {id for id, outline in found if outline.distance(line) < HALF_LINE}
            expected.append((np.round(line.coords, 6).tolist(), sorted(ids)))
    ruling = line_of_sight(field, "a", "b")
    got = [(np.round([ray.start, ray.end], 6).tolist(), sorted(ray.blocked_by)) for ray in ruling.rays]
    assert sorted(got) == sorted(expected)
    assert (ruling.visible, ruling.in_arc) == (plainly_visible(field), plain_in_arc(field))


@pytest.mark.parametrize("seed", range(45))
def test_a_garrison_misses_no_sampled_line_and_invents_none(seed):
    field = skirmish(random.Random(seed), ["a", "b", "ab"][seed % 3])
    ruling = line_of_sight(field, "a", "b")
    assert ruling.visible or not plainly_visible(field, spare=0.001)
    eyes, marks = (plain_stands(field, field.regiment(id)) for id in "ab")
    for ray in ruling.rays:
        line = shapely.LineString([ray.start, ray.end])
        found = plain_blockers(field, eyes[ray.viewer_stand], marks[ray.target_stand])
        assert set(ray.blocked_by) == {id for id, outline in found if outline.distance(line) < HALF_LINE}


@pytest.mark.parametrize("seed", range(40))
def test_sight_comes_and_goes_at_the_margin(seed):
    _, field = seeded(seed)
    ruling = line_of_sight(field, "a", "b")
    if ruling.margin is None:
        assert plainly_visible(field, 50 if ruling.visible else -50) == ruling.visible
        return
    assert (ruling.margin >= 0) == ruling.visible
    assert not plainly_visible(field, ruling.margin + 0.01)
    if not field.garrisons:
        assert plainly_visible(field, ruling.margin - 0.01)


@pytest.mark.parametrize("seed", range(30))
def test_moving_turning_and_mirroring_the_table_changes_nothing(seed):
    rng, field = seeded(seed)
    mirror = seed % 2 == 0
    other = moved(field, (rng.uniform(-50, 50), rng.uniform(-50, 50)), rng.uniform(0, 360), mirror)
    before, after = volley(field, "a", "b"), volley(other, "a", "b")
    assert [stand.shots for stand in before.stands] == [stand.shots for stand in after.stands][
        :: -1 if mirror else 1
    ]
    assert before.sight.visible == after.sight.visible
    assert sum(ray.clear for ray in before.sight.rays) == sum(ray.clear for ray in after.sight.rays)
    assert before.sight.margin == pytest.approx(after.sight.margin, abs=0.01)


@pytest.mark.parametrize("seed", range(30))
def test_depends_on_is_what_a_fresh_ruling_gives_and_every_report_can_be_shown(seed):
    _, field = seeded(seed)
    ruling = volley(field, "a", "b")
    fresh = {
        name: volley(replace(field, readings=field.readings.flipped(name)), "a", "b") for name in READINGS
    }
    assert ruling.depends_on == tuple(name for name in READINGS if fresh[name].shots != ruling.shots)
    sight = ruling.sight
    assert sight.depends_on == tuple(name for name in READINGS if fresh[name].sight.visible != sight.visible)
    for language in ("en", "ja"):
        assert "{" not in as_text(sight_report(sight), language) + as_text(volley_report(ruling), language)
    assert sight_picture(sight, every_line=True) and volley_picture(ruling)


def plain_covers(field, eye, mark):
    shooter, target = (plain_stands(field, field.regiment(id)) for id in "ab")
    for each in field.terrain:
        both_in = all(any(each in on for _, _, on in stands) for stands in (shooter, target))
        wholly = all(each.outline.buffer(0.021).covers(stand) for stand, _, _ in shooter)
        exempt = both_in or (each in eye[2] if field.readings.out_of_cover == "stand" else wholly)
        if Keyword.COVER in each.keywords and each.size >= plain_needed(field, eye, mark) and not exempt:
            inside = field.readings.cover_when_inside and all(each in on for _, _, on in target)
            yield shapely.box(-99, -99, 199, 199) if inside else each.outline


@pytest.mark.parametrize("seed", range(60))
def test_no_sampled_line_gives_a_stand_more_than_its_own_line_does(seed):
    _, field = seeded(seed)
    ruling, reach = volley(field, "a", "b"), field.regiment("a").profile.range
    for index, eye, mark, lines in plain_lines(field, any_point=True):
        lines = lines[shapely.length(lines) < reach - 0.01]
        lines = lines[misses(lines, [outline for _, outline in plain_blockers(field, eye, mark)], 0.001)]
        assert ruling.stands[index].clear or not len(lines)
        assert not (ruling.stands[index].cover and misses(lines, plain_covers(field, eye, mark), 0.001).any())
    eyes, marks = (plain_stands(field, field.regiment(id)) for id in "ab")
    for stand in (stand for stand in ruling.stands if stand.clear):
        eye, mark = eyes[stand.ray.viewer_stand], marks[stand.ray.target_stand]
        line = np.array([shapely.LineString([stand.ray.start, stand.ray.end])])
        assert stand.ray.length <= reach + 0.001
        assert misses(line, [outline for _, outline in plain_blockers(field, eye, mark)]).all()
        assert stand.cover == (not misses(line, plain_covers(field, eye, mark)).all())
        barrage = 3 + (eye[0].distance(field.outline(ruling.target)) < reach / 2 - 0.001)
        assert stand.shots == ruling.allowed * math.ceil(barrage / (2 if stand.cover else 1))


@pytest.mark.parametrize("seed", range(24))
def test_the_shading_agrees_with_the_rulings(seed):
    """A probe 1.5 mm across is set down at many points, and is seen where the ground is shaded."""
    rng = random.Random(seed)
    field = skirmish(rng, "a" if seed % 2 else "").without("b")
    chariots = [
        with_changes(each, type=regiment("x").profile.type)
        for each in field.regiments
        if each.profile.type == "chariot"
    ]
    field = replace(field.put(*chariots), stand_mm=StandSizes(chariot=(1.5, 1.5)))
    size = rng.randint(1, 3)
    area = visible_area(field, "a", size)
    assert area.is_valid
    tried = 0
    for _ in range(45):
        at = rng.uniform(15, 57), rng.uniform(5, 47)
        spot = shapely.Point(at).buffer(0.12)
        edges = [area.boundary, *(each.outline.boundary for each in field.terrain)]
        if any(edge.intersects(spot) for edge in edges if edge) or overlaps(
            spot, field.outline(field.regiment("a"))
        ):
            continue
        probe = regiment("b", at, side="blue", type="chariot", stands=1, size=size)
        assert line_of_sight(field.put(probe), "a", "b").visible == area.contains(shapely.Point(at)), at
        tried += 1
    assert tried > 20


@pytest.mark.parametrize("seed", range(40))
def test_the_shading_is_the_visible_area_on_open_ground_and_on_terrain(seed):
    rng = random.Random(seed)
    field = skirmish(rng, "" if seed % 8 else "a")
    size, ignoring = rng.randint(0, 3), ("b",) * (seed % 2)
    drawn, whole = (find(field, "a", size, ignoring) for find in (shading_of, visible_area))
    covered = shapely.union_all([field.outline(each) for each in field.things.values()]).buffer(
        HALF_LINE + 0.002
    )
    assert drawn.lit.is_valid
    assert ((drawn.lit ^ whole) - covered).area < 1e-4
    trodden = [each for each in field.terrain if not (each.garrison or "impassable" in each.keywords)]
    solid = shapely.union_all([field.outline(each) for each in field.things.values() if each not in trodden])
    terrain = shapely.union_all([each.outline for each in trodden])
    wrong = (terrain - whole) ^ shapely.make_valid(drawn.hidden)
    assert (wrong - solid.buffer(HALF_LINE + 0.002)).buffer(-HALF_LINE).area < 1e-4


def test_a_hilltop_is_lit_over_a_wall_that_hides_the_forest_beside_it():
    wall = piece("wall", (36, 15), (60, 1), 2, "obstructing")
    hill = piece("hill", (30, 30), (6, 6), 2, "elevated obstructing")
    wood = piece("wood", (42, 30), (6, 6), 4, "traversable cover")
    hidden = shading_of(table(regiment("a", (36, 10)), wall, hill, wood), "a", 1).hidden
    assert hidden.covers(wood.outline)
    assert not hidden.intersects(hill.outline)


def test_skipping_pieces_out_of_sight_changes_no_shading(monkeypatch):
    kinds = [(2, "elevated"), (4, "obstructing"), (1, "elevated"), (2, "obstructing impassable")]
    pieces = (
        piece(f"p{n}", (5 + n * 17.3 % 62, 12 + n * 7.7 % 33), (5, 4), *kinds[n % 4]) for n in range(48)
    )
    field = table(regiment("a", (36, 6)), *pieces)
    skipping = shading_of(field, "a", 1).hidden
    monkeypatch.setattr("conquest.rulings.sight.visible_area._MANY_PIECES", 99)
    assert 0 < skipping.area < shapely.union_all([each.outline for each in field.terrain]).area
    assert (skipping ^ shading_of(field, "a", 1).hidden).area < 1e-3
