import pytest

from conquest.events.file import is_event, load_event, save_event
from conquest.paths import ASSETS
from tests.files.refusals import told

CLEAN = "name: Winter\ntables: 2\nrounds: [Echelon, Melee]\nterrain: {forest: 6, hill: 4}\nseed: 0\n"


@pytest.fixture
def read(tmp_path):
    def load(text):
        (tmp_path / "event.yaml").write_text(text, "utf-8")
        return load_event(tmp_path / "event.yaml")

    return load


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("[Echelon, Melee]", "echelon, MELEE"),
        ("[Echelon, Melee]", "[エシュロン、乱戦]"),
        ("{forest: 6, hill: 4}", "\n  森: ６\n  Hill: 4"),
    ],
)
def test_an_event_as_people_type_it(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ("forest", "forrest", 'Did you mean "forest"'),
        ("hill", "森", "repeated"),
        ("hill: 4", "hill: -1", "hill"),
        ("{forest: 6, hill: 4}", "[forest, hill]", "how many the club owns"),
        ("Melee", "Mele", "Did you mean Melee"),
        ("Melee", "Break the Line", "layout of terrain"),
        ("[Echelon, Melee]", "3", "a scenario for each round"),
        ("[Echelon, Melee]", "[]", "a scenario for each round"),
        ("tables: 2", "tables: 201", "200"),
        ("tables: 2", "", "tables"),
        (CLEAN, "terrain: []", "not an event"),
    ],
)
def test_a_mistake_is_named(read, clean, typed, cause):
    assert cause in " ".join(told(read, CLEAN.replace(clean, typed)))


def test_an_event_is_saved_whole_with_the_users_own_presets(read, tmp_path, home):
    (home / "terrain_presets").mkdir()
    (home / "terrain_presets" / "lava #2.yaml").write_text("shape: {circle: 4}\nsize: 0")
    event = read(CLEAN.replace("forest", '"lava #2"') + "table: 48 x 48\nfewest_pieces: 4")
    save_event(event, tmp_path / "again.yaml")
    assert load_event(tmp_path / "again.yaml") == event
    assert is_event(tmp_path / "again.yaml") and not is_event(ASSETS / "examples" / "siege.yaml")
