from dataclasses import replace

from pypdf import PdfReader

from conquest import files
from conquest.files.user.club import Club, keep_club, own_club
from conquest.geometry.shapes import Circle
from conquest.model import Battlefield, Message, Readings
from conquest.setup.agreement.fingerprint import fingerprint
from conquest.setup.agreement.rules import agree, restored, standing
from conquest.setup.cupboard import added, lacking
from conquest.setup.new_things import new_piece
from conquest.setup.sheet.pages import save_sheet
from tests.tables import table, tower

PRESETS = files.load_presets().pieces
RULE = "Ponds: count as Dangerous # always"


def set_up_the_club(window):
    window.choose("settings")
    window.fill("settings.stand.cavalry.width", "54")
    window.click("reading.halo.end_of_move")
    window.fill("club.rule.0", RULE)
    window.key("escape")


def is_the_clubs(found):
    return (found.stand_mm.cavalry, found.readings, found.house_rules) == (
        (54, 66),
        Readings(halo="end_of_move"),
        (RULE,),
    )


def test_a_new_table_starts_with_what_was_set_but_not_with_a_guests_readings(drive):
    window = drive(table(arc="line"))
    set_up_the_club(window)
    window.choose("new")
    window.click("unsaved.discard")
    assert is_the_clubs(window.table)


def test_the_settings_are_passed_on_as_a_file(drive, home, tmp_path):
    window = drive(table(tower()))
    set_up_the_club(window)
    window.choose("club_save")
    window.fill("chooser.name", str(tmp_path / "north.club.yaml"))
    (home / "our.club.yaml").unlink()

    window.app.open(table(tower()))
    window.drop_file(tmp_path / "north.club.yaml")
    assert own_club().settings == Battlefield()
    window.click("club.adopt")
    assert is_the_clubs(window.table) and is_the_clubs(own_club().settings) and window.table.terrain


def test_damaged_settings_are_reported(drive, home):
    (home / "our.club.yaml").write_text("readings: [")
    window = drive(table())
    window.choose("new")
    assert window.table == Battlefield() and window.shows(Message("club.unreadable"))


def test_house_rules_are_agreed_saved_and_printed(tmp_path):
    agreed = agree(replace(table(tower()), house_rules=(RULE,)), "Ann", "Ben")
    assert files.loads(files.dumps(agreed)) == agreed
    changed = replace(agreed, house_rules=())
    assert fingerprint(changed) == fingerprint(table(tower())) and standing(changed).count == 1
    assert restored(changed) == agreed
    save_sheet(tmp_path / "s.pdf", agreed, "en")
    assert RULE in "".join(page.extract_text() for page in PdfReader(tmp_path / "s.pdf").pages)


def test_what_is_passed_on_is_the_clubs_whatever_table_is_open_and_whatever_its_name(drive, home, tmp_path):
    keep_club(Club(cupboard={PRESETS["hill"]: 2}))
    window = drive(table(tower()))
    set_up_the_club(window)
    window.app.open(table(tower()))
    window.choose("club_save")
    window.fill("chooser.name", str(tmp_path / "Tokyo.yaml"))
    (home / "our.club.yaml").unlink()
    window.drop_file(tmp_path / "Tokyo.yaml")
    window.click("club.adopt")
    assert is_the_clubs(own_club().settings) and list(own_club().cupboard.values()) == [2]


def test_a_saved_preset_joins_the_cupboard_and_takes_no_other_s_place(drive):
    forest = PRESETS["forest"]
    keep_club(Club(cupboard={forest: 1, added({forest: 1}, forest, Circle(7)): 3}))
    window = drive(table(replace(new_piece(table(), forest), at=(20, 20), shape=Circle(13))))
    window.click((20, 20))
    window.app.run("save_preset")
    owned = own_club().cupboard
    assert {one.id: count for one, count in owned.items()} == {"forest": 1, "forest-2": 3, "forest-3": 1}
    assert not lacking(owned, window.table.terrain)
