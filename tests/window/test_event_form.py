from pypdf import PdfReader

from conquest import api


def test_an_event_is_filled_in_saved_and_made(drive, tmp_path):
    window = drive()
    table = window.table
    window.choose("event")
    for field, text in {
        "name": "Club night",
        "form.tables": "2",
        "form.rounds": "1",
        "owned.hill": "3",
    }.items():
        window.fill(f"event.{field}", text)
    window.click("event.round.1")
    window.click("event.scenario.melee")
    window.fill("event.owned.wall", "8")
    assert (
        window.shows("Short by 1 Obstructing piece") and not window.app.ui.find("event.form.preview").on_click
    )
    window.click("event.owned.hill.plus")
    window.click("dialog.close")
    window.choose("event")
    window.click("event.form.with_tables")
    window.click("event.form.preview")
    first, second = (rounds[0].battlefield for rounds in window.app.dialog.plan.tables)
    window.click("event.redo.2")
    assert window.app.dialog.plan.tables[1][0].battlefield.terrain != second.terrain
    window.click("event.edit.2")
    wall = next(piece for piece in window.table.terrain if piece.preset == "wall")
    window.click(wall.at)
    window.key("right")
    edited = window.table.terrain
    window.click("event.back")
    assert window.shows("Table 2 (changed)") and window.app.dialog.plan.tables[0][0].battlefield == first
    window.click("event.form.save")
    window.fill("chooser.name", str(tmp_path / "club.yaml"))
    window.click("event.form.make")
    window.fill("chooser.name", str(tmp_path / "club.pdf"))
    window.settle()
    assert len(PdfReader(tmp_path / "club.pdf").pages) == 3 and window.table is table
    plan = api.plan_event(api.load_event(tmp_path / "club.yaml"))
    made = api.load(tmp_path / "club" / "table-2-round-1.yaml")
    assert made == plan.layouts[1].battlefield and made.scenario == "melee"
    assert made.terrain == edited and made.piece(wall.id).at != wall.at


def test_an_event_s_file_opens_in_the_form(drive, tmp_path):
    (tmp_path / "e.yaml").write_text("tables: 1\nrounds: [Bulwark]\nterrain: {hill: 6}")
    window = drive(language="ja")
    window.drop_file(tmp_path / "e.yaml")
    assert window.shows("防塁") and window.shows("足りるテレインがあります")


def test_an_event_keeps_the_club_s_settings_as_they_were_saved(drive, tmp_path):
    window = drive()
    window.choose("settings")
    window.fill("settings.stand.infantry.width", "54")
    window.click("dialog.close")
    (tmp_path / "e.yaml").write_text("tables: 1\nrounds: [Bulwark]\nterrain: {hill: 6}")
    window.drop_file(tmp_path / "e.yaml")
    assert window.shows("Your club's") and not window.has("club.use")
    window.click("event.form.save")
    window.fill("chooser.name", str(tmp_path / "saved.yaml"))
    window.click("dialog.close")
    window.choose("settings")
    window.click("settings.defaults")
    window.click("dialog.close")
    window.drop_file(tmp_path / "saved.yaml")
    assert window.shows("This event's own")
    assert api.load_event(tmp_path / "saved.yaml").club.stand_mm.infantry == (54, 66)
    window.click("club.use")
    assert window.shows("All are the usual ones")


def test_closing_the_window_asks_about_tables_that_were_redone(drive, tmp_path):
    window = drive()
    window.choose("event")
    for field, text in {"form.tables": "1", "form.rounds": "1", "owned.hill": "6"}.items():
        window.fill(f"event.{field}", text)
    window.click("event.form.preview")
    window.click("event.redo.1")
    window.app.run("quit")
    window.step()
    assert window.app.running
    window.click("button.save")
    window.fill("chooser.name", str(tmp_path / "night.yaml"))
    assert api.load_event(tmp_path / "night.yaml").changed and not window.app.running
