"""Ways in which a file or an edit was once lost."""

import time
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

from conquest import api
from conquest.cli import main
from conquest.events.file import save_event
from conquest.files.user.club import Club, save_club
from conquest.game import autosave
from conquest.game.open_table import OpenTable
from conquest.game.record import keeping
from conquest.i18n.problems import listening
from conquest.model import BadInput, Message, Name, Photo, edits, limits
from conquest.model.record import Record, RecordStep
from conquest.widgets.background import Task
from tests.tables import piece, regiment, table, with_changes

PAIR = table(regiment("a", (36, 10), wounds=4), regiment("b", (36, 30), 180, "blue"))
WALL = table(piece("wall", (20, 20), (8, 4)))


@pytest.fixture
def photo(folder):
    """The bytes of t.png, which is the photo of t.yaml."""
    Image.new("RGB", (100, 90), "green").save("t.png")
    corners = (0, 90), (100, 90), (100, 0), (0, 0)
    api.save(replace(PAIR, photo=Photo(str(folder / "t.png"), corners, (72, 48))), "t.yaml")
    (folder / "link.png").hardlink_to("t.png")
    return Path("t.png").read_bytes()


@pytest.mark.parametrize(
    "line",
    [
        "los t.yaml a b --image t.png",
        "los t.yaml a b --image ../games/link.png",
        "sheet t.yaml t.png",
        "wound t.yaml a 1 t.png",
        "generate --from t.yaml g.yaml --image t.png",
        "import-army army.txt army.txt --side red",
        "import-army army.txt profiles.json --side red --profiles profiles.json",
    ],
)
def test_no_output_replaces_an_input(folder, photo, capsys, line):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(line.split()) == 2 and "not overwritten" in capsys.readouterr().err
    assert before.items() <= {path: path.read_bytes() for path in folder.iterdir()}.items()


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("los t.yaml a b --image o.png", "o.png"),
        ("los t.yaml a b --image o.pdf", "o.pdf"),
        ("sheet t.yaml o.png", "o.png"),
        ("sheet t.yaml o.pdf", "o.pdf"),
    ],
)
def test_anothers_file_is_kept_beside_and_our_own_drawing_is_not(photo, run, line, name):
    Path(name).write_bytes(photo)
    kept = run(line)["kept"]
    assert kept == name.replace(".", ".old.") and Path(kept).read_bytes() == photo
    assert run(f"{line} --lang ja").get("kept") is None
    if name.endswith("png"):
        Image.open(name).rotate(180).save(name)
    else:
        with_note = PdfWriter(name, incremental=True)
        with_note.add_blank_page()
        with_note.write(name)
    assert run(line)["kept"] == name.replace(".", ".old-2.")


def test_the_first_save_by_a_command_keeps_the_hand_written_file(run):
    typed = Path("comments.yaml").read_text()
    assert [run("wound comments.yaml a 1 comments.yaml")["kept"] for _ in range(2)] == [
        "comments.old.yaml",
        None,
    ]
    assert Path("comments.old.yaml").read_text() == typed


def test_so_does_the_window_and_it_says_so(drive, folder):
    typed, path = Path("comments.yaml").read_text(), folder / "comments.yaml"
    window = drive(api.load(path), path=path)
    window.drag((20, 9), (30, 20))
    window.key("mod+s")
    assert "comments.old.yaml" in window.app.toast.text and Path("comments.old.yaml").read_text() == typed
    window.drag((30, 20), (20, 9))
    window.key("mod+s")
    assert len(list(folder.glob("comments*"))) == 2


def test_so_do_clubs_and_events_and_a_failed_write_leaves_no_copy(folder, monkeypatch):
    Path("e.yaml").write_text("tables: 1  # ask Ann for hers\nrounds: [Bulwark]\nterrain: {hill: 6}\n")
    Path("our.club.yaml").write_text("house_rules: [No dice on the table]  # since the spill\n")
    with listening() as heard:
        for tables in (2, 3):
            save_event(replace(api.load_event("e.yaml"), tables=tables), "e.yaml")
            save_club(Club(replace(PAIR, house_rules=(str(tables),))), Path("our.club.yaml"))
    assert sorted(path.name for path in folder.glob("*.old*")) == ["e.old.yaml", "our.club.old.yaml"]
    assert len(heard) == 2
    monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(BadInput):
        api.save(PAIR, "comments.yaml")
    assert not Path("comments.old.yaml").exists()


def test_a_western_system_reads_its_own_encoding(run):
    run("wound cp1252.yaml a 1 cp1252.yaml")
    assert api.load("cp1252.yaml").name == Name.plain("Colline élevée")


def test_replacing_an_army_keeps_a_copy(run):
    run("import-army army.txt g.yaml --side red --profiles profiles.json")
    Path("other.txt").write_text("Town Bows (5) [220]\n")
    before = Path("g.yaml").read_text()
    assert run("import-army other.txt g.yaml --side red --replace --into g.yaml")["kept"] == "g.old.yaml"
    assert Path("g.old.yaml").read_text() == before


def test_opening_a_table_ends_the_questions_about_the_last(drive, folder):
    api.save(WALL, path := folder / "first.yaml")
    window = drive(WALL, path=path)
    window.drag((20, 20), (30, 30))
    api.save(PAIR, path)
    window.key("mod+s")
    window.drop_file(folder / "plus-x.yaml")
    window.click("unsaved.discard")
    assert window.app.dialog is None and window.table.regiment("d") and api.load(path) == PAIR


def idle_until_autosaved(window, home):
    """Steps only when the window asks to be woken, as its own loop does."""
    deadline = time.monotonic() + 20
    while not any("at: [30" in path.read_text() for path in home.glob("autosave/*/*.yaml")):
        assert time.monotonic() < deadline
        assert window.app.ui.wake_at or window.window._autosave_at or window.app.background.running
        window.window.step(window.window.next_events())


def test_work_is_autosaved_while_a_piece_from_the_palette_is_held(drive, home, monkeypatch):
    window = drive(WALL)
    monkeypatch.setattr(autosave, "_SECONDS_APART", 1.0)
    for x in (25, 30):
        window.app.edit(edits.Place((replace(WALL.piece("wall"), at=(x, 20)),)))
        window.step()
    window.click("palette.hill")
    assert window.app.drag
    idle_until_autosaved(window, home)


def test_an_autosave_that_is_cancelled_is_made_again(drive, home, monkeypatch):
    window = drive(WALL)
    monkeypatch.setattr(autosave, "_SECONDS_APART", 0.1)
    with monkeypatch.context() as slow:
        slow.setattr(window.app.background, "wait_for", lambda *_: None)
        window.app.edit(edits.Place((replace(WALL.piece("wall"), at=(30, 20)),)))
        window.step()
        assert list(map(Task.cancel, window.app.background.running)) and not list(
            home.glob("autosave/*/*.yaml")
        )
    window.step()
    idle_until_autosaved(window, home)


NINE = table(*(regiment(f"regiment-{n}", (8 * n + 4, 10)) for n in range(9)))


def shifted(field, number):
    return tuple(
        replace(each, at=(each.at[0], 10 + number / 997), facing=number / 7 % 360) for each in field.regiments
    )


def test_the_longest_record_of_whole_armies_moving_is_saved():
    steps = [RecordStep(position=NINE.position)]
    for number in range(1, limits.STEPS):
        steps.append(
            RecordStep(position={**NINE.position, "regiments": shifted(NINE, number)}, after=number - 1)
        )
    work = OpenTable(with_changes(NINE, record=Record(tuple(steps), len(steps) - 1), **steps[-1].position))
    work.do(edits.Place(shifted(NINE, limits.STEPS)))
    work.save("long.yaml")
    assert Path("long.yaml").read_text().count("changed:") == limits.STEPS


@pytest.mark.parametrize(("limit", "value"), [("FILE_BYTES", 130_000), ("RECORD_VALUES", 128_000)])
def test_a_record_stops_while_it_can_still_be_saved(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    work = OpenTable(NINE)
    work.do(keeping.starting(NINE))
    with pytest.raises(BadInput) as full:
        for number in range(1, 200):
            work.do(edits.Place(shifted(NINE, number)))
    assert full.value.messages == (Message("record.too_big", limit=5),) and len(work.table.record.steps) > 20
    work.save("full.yaml")
    assert api.load("full.yaml").record == work.table.record
