from dataclasses import replace
from random import Random

import pytest

from conquest import api, files
from conquest.game import apply as applying
from conquest.game.autosave import Autosave, leftovers
from conquest.game.open_table import OpenTable
from conquest.game.record import keeping
from conquest.game.record.report import sentences
from conquest.game.record.story import casualties, moment, rounds
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield, Distance, Name, Pose, Ring, edits, limits
from conquest.paths import ASSETS
from tests.files.refusals import faults

ARMIES = files.load(ASSETS / "examples" / "two-armies.yaml")


def started(table=ARMIES):
    work = OpenTable(table)
    work.do(keeping.starting(table))
    return work


def to(x, y, id="golem"):
    return edits.Move(id, Pose((x, y), 0, 1))


def said(work, line=0):
    record = work.table.record
    numbers = range(1, len(record.lines[line].steps))
    return [say(each, "en") for n in numbers for each in sentences(moment(record, line, n))]


def test_nothing_is_recorded_until_the_game_is_started():
    work = OpenTable(Battlefield())
    work.do(edits.SetRound(2))
    assert work.table.record is None and "record:" not in files.dumps(work.table)
    work.do(keeping.starting(work.table))
    assert "record:" in files.dumps(work.table)


def test_steps_say_what_happened():
    work = started()
    work.do(api.move(work.table, "golem", ["forward:3"]).edit)
    work.do(api.charge(work.table, "lancers", "riders").edit)
    work.do(edits.SetRound(5))
    for wounds in (1, 7, 4):
        work.do(api.wound(work.table, "riders", wounds).edit)
    work.do(edits.Rename(Name.plain("No part of play")))
    work.do(edits.Delete(("hill",)))
    assert said(work) == [
        "Mill golem moved 3″",
        "Lancers charged Moor riders",
        "Round 5 begins",
        "Moor riders took 1 wound",
        "Moor riders lost 2 stands",
        "Moor riders became Broken",
        "Moor riders destroyed",
        "Terrain or objectives changed",
    ]
    played = rounds(work.table.record, 0)
    assert {number: len(moments) for number, moments in played.items()} == {4: 2, 5: 5}
    assert [(each.regiment.id, each.kind, each.count) for each in casualties(played[5])] == [
        ("riders", "destroyed", 3)
    ]


def test_undo_takes_back_a_step_and_a_run_of_nudges_is_one():
    work = started()
    for y in (13, 14, 15):
        work.do(to(32, y), merge="nudge")
    work.do(to(32, 16))
    assert said(work) == ["Mill golem moved 3″", "Mill golem moved 1″"]
    work.undo()
    assert said(work) == ["Mill golem moved 3″"]
    work.redo()
    assert len(said(work)) == 2


def test_a_regiment_that_goes_and_comes_back_is_told_of():
    work = started()
    work.do(to(32, 13))
    work.do(edits.Delete(("golem",)))
    work.do(edits.Place((ARMIES.regiment("golem"),)))
    assert said(work)[1:] == ["Mill golem taken off the table", "Mill golem came onto the table"]


def test_another_line_keeps_the_original_and_can_be_dropped():
    work = started()
    work.do(to(32, 13))
    work.do(to(32, 15))
    original = work.table
    work.do(keeping.resuming(work.table, 1))
    assert work.table.regiment("golem").at == (32, 13)
    work.do(to(28, 13))
    work.do(to(27, 13))
    work.do(keeping.resuming(work.table, 3))
    work.do(to(28, 11))
    work.do(keeping.resuming(work.table, 2))
    assert work.table == original
    work.do(to(32, 16))
    lines = [(line.steps, line.fork) for line in work.table.record.lines]
    assert lines == [((0, 1, 2, 6), 0), ((0, 1, 3, 4), 1), ((0, 1, 3, 5), 2)]
    work.do(keeping.resuming(work.table, 5))
    work.do(keeping.dropping_line(work.table, 1))
    assert [line.steps for line in work.table.record.lines] == [(0, 1, 2, 3)]
    assert (work.table.regiment("golem").at, said(work)[-1]) == ((32, 13), "Mill golem moved 1″")


def test_going_to_a_step_is_exact_in_mirror_mode_and_despite_locks():
    work = started()
    work.do(edits.Delete(("hill",)))
    work.do(edits.Lock(tuple(work.table.things)))
    work.mirrored = True
    work.do(keeping.resuming(work.table, 0))
    assert work.table == ARMIES and len(work.table.record.steps) == 3


def test_a_note_is_unsaved_work_and_survives_a_crash(tmp_path):
    work = started()
    work.do(to(32, 13))
    work.save(tmp_path / "game.yaml")
    work.do(keeping.noting(work.table, 1, Name.plain('a: "b" #c\n{d} 森')))
    assert work.unsaved
    autosave = Autosave()
    autosave.write_if_due(work, now=True)
    autosave._lock.release()
    assert leftovers()[0].table.record == work.table.record


def test_a_record_changes_neither_the_fingerprint_nor_the_agreed_copy():
    work = started()
    work.do(to(32, 13))
    work.do(edits.Agree("A", "B"))
    assert api.fingerprint(work.table) == api.fingerprint(ARMIES)
    assert files.dumps(work.table).count("record:") == 1
    assert api.standing(keeping.table_at(work.table, 0)).holds


def any_edit(random, table):
    regiment, piece = random.choice(table.regiments), random.choice(table.terrain)
    at = random.uniform(5, 60), random.uniform(5, 40)
    return random.choice(
        [
            edits.Move(regiment.id, Pose(at, random.uniform(0, 360), random.randint(1, 4))),
            api.wound(table, regiment.id, random.randint(1, 9)).edit,
            edits.Rally(regiment.id),
            edits.PutBack((regiment.id,)),
            edits.Place(tuple(each.regiment.placed(Pose(at, 0, 2)) for each in table.tray[:1])),
            edits.Place((regiment.with_values(march=random.randint(1, 9), barrage=None),)),
            edits.Place((replace(piece, at=at),)),
            edits.Occupy(regiment.id, "tower") if table.occupier("tower") is None else edits.SetRound(9),
            edits.Delete((piece.id,) if piece.id != "tower" else ()),
            edits.MatchTwins((piece.id,)),
            edits.Pin(random.choice([Distance(regiment.id, piece.id), Ring(at, 6)])),
            edits.SetRound(random.randint(1, 9)),
            edits.SetReadings(table.readings.flipped("markers_block")),
            edits.SetScenario(random.choice([None, api.find_scenario("echelon")])),
            edits.Several((edits.Delete((regiment.id,)), edits.Place((regiment,)))),
            keeping.resuming(table, random.randrange(len(table.record.steps))),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_every_step_comes_back_from_the_file_as_it_was_played_without_any_rule(seed, monkeypatch):
    random, work = Random(seed), started()
    seen = {0: ARMIES}
    for _ in range(70):
        work.do(any_edit(random, work.table))
        assert seen.setdefault(work.table.record.current, work.table) == work.table
    text = files.dumps(work.table)
    monkeypatch.delattr(applying, "_done")
    opened = files.loads(text)
    assert len(seen) > 40 and opened.record.lines == work.table.record.lines
    for index, table in seen.items():
        assert keeping.table_at(opened, index) == table
    assert files.dumps(opened) == text


def test_what_is_typed_into_the_table_afterwards_becomes_a_step():
    text = files.dumps(started().table).replace("round: 4", "round: 6", 1)
    assert said(OpenTable(files.loads(text))) == ["Round 6 begins"]


def test_a_full_record_refuses_a_step_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 1)
    work = started()
    work.do(to(32, 13))
    with pytest.raises(BadInput, match="at most 1 steps"):
        work.do(to(32, 14))
    assert work.table.regiment("golem").at == (32, 13)


START = """record:
  start:
    terrain: [{id: tower, preset: tower, at: [20, 20]}]
    regiments:
      - {id: bows, side: red, type: infantry, stands: 3, garrison: tower}
      - {id: pikes, side: red, type: infantry, stands: 3, at: [9, 9]}
    measures: [{around: pikes, radius: 3}]
  steps:
"""


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{changed: [{id: pike, at: [1, 1]}]}", 'Did you mean "pikes"'),
        ("{changed: [{id: pikes, stands: 0}]}", "stands"),
        ("{after: 1}", "after"),
        ("{did: dance}", "dance"),
        ("{gone: [tower]}", "not a free garrison"),
        ("{gone: [pikes]}", "a measure leads"),
        ("{set: {zones: [{id: pikes, at: [1, 1], diameter: 6}]}}", "impossible table"),
        ("{set: {record: {}}}", "record"),
        ("{set: 3}", "set"),
        ("{note: " + "x" * 2001 + "}", "at most 2000"),
        ("{rulings: [{subject: a, verdict: b, lines: [{points: [[1, 1]]}]}]}", "two points"),
    ],
)
def test_a_step_that_could_not_be_shown_is_refused_with_its_line(step, cause):
    (told,) = faults(f"{START}    - {step}\n")
    assert "9" in told and cause in told
