import base64
import hashlib
from dataclasses import replace

import pytest

from conquest import files
from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle
from conquest.i18n.catalogue import say
from conquest.model import (
    READINGS,
    BadInput,
    Garrison,
    Keyword,
    Marker,
    Name,
    Pattern,
    Readings,
    Ring,
    StandSizes,
    Zone,
)
from conquest.model.game import Fallen, Game
from conquest.model.objectives import Scoring
from conquest.setup.agreement.fingerprint import fingerprint, fixtures
from conquest.setup.agreement.report import agreement_report, example, outcome
from conquest.setup.agreement.rules import agree, restored, standing, withdrawn
from tests.tables import piece, regiment, table, tower, with_changes

CORNERS = ((0, 0), (6, 0), (5, 3), (1, 4))
TABLE = table(
    piece("wood", (20.1, 24), Ellipse(10, 6), 4, "cover traversable", facing=15.5),
    piece("wall", (36, 8), (8, 1), 1, "cover"),
    piece("hill", (50, 36), Polygon(CORNERS), 2, "elevated", facing=-30),
    tower(at=(55, 12)),
    Zone("zone", (36, 24), 9),
    Marker("idol", (12, 12)),
    regiment("spears", (10, 40)),
)
AGREED = agree(TABLE, " Red ", "青")


def edited(thing, base=AGREED, **values):
    return base.put(with_changes(base.things[thing], **values))


def listed(battlefield):
    sections = agreement_report(battlefield, standing(battlefield)).sections
    return [f"{say(row.label, 'en')}: {say(row.value, 'en')}" for each in sections for row in each.rows]


def test_the_fingerprint_is_the_documented_hash_and_must_never_change():
    """Signed sheets carry these codes: mend the code, not this test."""
    text = """marker 12000 12000 0 stand
piece 20100 24000 15500 ellipse 10000 6000 size 4 cover traversable
piece 36000 8000 0 rectangle 8000 1000 size 1 cover
piece 50000 36000 330000 polygon 0 0 1000 4000 5000 3000 6000 0 size 2 elevated
piece 55000 12000 0 circle 5000 size 3 obstructing garrison 1 4
reading arc regiment
reading cover_when_inside false
reading halo always
reading march_out_reach wholly
reading markers_block true
reading obstructing by_size
reading on_hill stand
reading out_of_cover wholly
reading sees_over either
stand brute 66000 66000
stand cavalry 66000 66000
stand chariot 66000 132000
stand infantry 66000 66000
stand monster 110000 110000
table 72000 48000
zone 36000 24000 0 circle 9000"""
    crockford = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", b"0123456789ABCDEFGHJKMNPQRSTVWXYZ")
    code = base64.b32encode(hashlib.sha256(text.encode()).digest()).translate(crockford).decode()
    assert (
        fingerprint(replace(TABLE, readings=Readings(cover_when_inside=False))) == f"{code[:4]}-{code[4:8]}"
    )


def test_agreeing_locks_all_but_the_regiments_and_survives_a_save():
    assert [thing.id for thing in AGREED.things.values() if not thing.locked] == ["spears"]
    assert (AGREED.agreement.red, AGREED.agreement.blue, AGREED.agreement.agreed.regiments) == (
        "Red",
        "青",
        (),
    )
    opened = files.loads(files.dumps(AGREED))
    assert opened == AGREED and standing(opened).holds
    assert withdrawn(opened) == TABLE


def test_both_names_are_needed():
    with pytest.raises(BadInput):
        agree(TABLE, "Red", "　")


SAME = {
    "regiment moved": edited("spears", at=(30, 30), facing=90),
    "regiment garrisoned": edited("spears", at=None, garrison="tower"),
    "regiment removed": AGREED.without("spears"),
    "notes": replace(AGREED, round=4, name=Name.plain("x"), scenario="y", measures=(Ring("wood", 3),)),
    "looks": edited("wood", locked=False, colour="#123456", pattern=Pattern.ROCK, name=Name.plain("森")),
    "order": replace(AGREED, terrain=AGREED.terrain[::-1]),
    "set down again": AGREED.without("wood").put(replace(AGREED.piece("wood"), id="other")),
    "rounding": edited("wood", at=(20.1 + 1e-9, 24.0004), facing=15.5 - 1e-9),
    "whole turn": edited("hill", facing=330),
    "half turn": edited("wood", facing=195.5),
    "sides swapped": edited("wall", shape=Rectangle(1, 8), facing=270),
    "circle turned": edited("tower", facing=33, shape=Ellipse(5, 5)),
    "square turned": edited("idol", facing=90),
    "corners reordered": edited("hill", shape=Polygon((*CORNERS[2:], *CORNERS[:2])[::-1])),
}


@pytest.mark.parametrize("name", SAME)
def test_what_no_rule_sees_is_no_change(name):
    assert standing(SAME[name]).holds and listed(SAME[name]) == []


CHANGED = {
    "wood: moved 0.001″": edited("wood", at=(20.101, 24)),
    "wood: moved 5″; turned 25.5°": edited("wood", at=(23.1, 28), facing=350),
    "hill: turned 180°": edited("hill", facing=150),
    "wall: resized or reshaped": edited("wall", shape=Rectangle(1, 8)),
    "tower: resized or reshaped": edited("tower", shape=Circle(6)),
    "wood: Size 4 → 3": edited("wood", size=3),
    "wall: now Water; no longer Cover": edited("wall", keywords=frozenset({Keyword.WATER})),
    "tower: Garrison: Defense 1, Capacity 4 → No garrison": edited("tower", garrison=None),
    "wall: No garrison → Garrison: Defense 2, Capacity 3": edited("wall", garrison=Garrison(2, 3)),
    "zone: resized or reshaped": edited("zone", diameter=6),
    "idol: turned 45°": edited("idol", facing=45),
    "idol: removed": AGREED.without("idol"),
    "copy: added": AGREED.put(replace(AGREED.piece("wall"), id="copy")),
    "Table size: 72″ × 48″ → 60″ × 48″": replace(AGREED, table=(60, 48)),
    "Infantry stand: 66 × 66 mm → 54 × 54 mm": replace(AGREED, stand_mm=StandSizes(infantry=(54, 54))),
    "Objective markers: Block sight as Size 2 stands → Never block sight": replace(
        AGREED, readings=AGREED.readings.flipped("markers_block")
    ),
}


@pytest.mark.parametrize("line", CHANGED)
def test_a_change_is_listed_and_can_be_put_back(line):
    assert not standing(CHANGED[line]).holds and standing(CHANGED[line]).count == 1
    assert listed(CHANGED[line]) == [line]
    assert restored(CHANGED[line]) == AGREED


@pytest.mark.parametrize("name", READINGS)
def test_every_reading_counts_and_has_an_example_that_tells_its_values_apart(name):
    assert standing(replace(AGREED, readings=AGREED.readings.flipped(name))).readings == (name,)
    for language in ("en", "ja"):
        words = [example(name), *(outcome(name, value) for value in READINGS[name].values)]
        assert len({say(each, language) for each in words}) == 3


def test_editing_the_agreed_copy_too_does_not_hide_a_change():
    record = replace(AGREED.agreement, agreed=edited("wood", AGREED.agreement.agreed, size=1))
    found = standing(replace(edited("wood", size=1), agreement=record))
    assert not found.holds and found.record_altered and found.count == 1


def test_putting_back_keeps_every_regiment_and_leaves_a_table_that_opens():
    later = AGREED.without("wall").put(
        regiment("wall", (5, 5)), tower("keep", (30, 40)), regiment("guard", garrison="keep")
    )
    back = files.loads(files.dumps(restored(later)))
    assert fixtures(back) == fixtures(AGREED)
    assert [(each.id, each.garrison) for each in back.regiments] == [
        ("spears", None),
        ("wall-2", None),
        ("guard", None),
    ]


def test_a_change_of_the_points_is_named():
    changed = replace(agree(TABLE, "Aki", "Ben"), scoring=Scoring(zone=5))
    (row,) = (
        row for section in agreement_report(changed, standing(changed)).sections for row in section.rows
    )
    assert say(row.label, "en") == "Points" and "5 a zone" in say(row.value, "en")


def test_putting_the_table_back_does_not_raise_a_marker_that_fell():
    agreed = agree(table(Marker("idol", (36, 10)), Marker("shrine", (36, 38))), "Aki", "Ben")
    fought = replace(
        agreed.without("idol", "shrine"), game=Game(fallen=(Fallen("idol", Name.plain("idol")),))
    )
    assert [marker.id for marker in restored(fought).markers] == ["shrine"]
    assert standing(restored(fought)).holds
