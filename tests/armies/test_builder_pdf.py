"""The army builder's PDF. Every name and text here is invented."""

import json
from pathlib import Path

import pypdf
import pytest
from fpdf import FPDF
from PIL import Image

from conquest import api
from conquest.armies.glossary import text_of
from conquest.cli import main
from conquest.model import limits
from conquest.paths import font_file

SAMPLE = (Path(__file__).parents[1] / "faults/builder-pdf.txt").read_text("utf-8")
RICH = """Night raid 900 / 1000
Dweghom
Ardent Creed
Warband 7
Fire Seer 1 120
M V C A W R D E Type Infantry
- 3 2 3 4 - 2 1 Class -
Supremacy Abilities Long Night
Draw Events Bastion (1), Parry
Special
Rules Wizard (5), Ember
Ward, Barrage (2) [16", Armor Piercing
(1), Deadly Shot], Barrage +1
Spells
Spark, Great Spark
Battlefield Role Character
Options
Heirlooms Ember Crown
Combat Retinue Cleave (1), Flurry
The bearer may not join a regiment that already
has another crown.
2
Stone Guard Mainstay 4 200
Stone Guard (Tier I)
M V C A W R D E Type Infantry
5 - 3 4 5 4 3 - Class Heavy
Special Rules Impact (2), Impact +1, Counter-
Attack
Memories of Old Grim Past
Stone Guard (Tier II)
M V C A W R D E Type Infantry
5 - 4 4 5 4 3 - Class Heavy
Special Rules Impact (4)
Options
Command Standard Bearer, Impact (+1)
Warband 3
Old Wyrm 1 300
M V C A W R D E Type Monster
8 - 4 9 18 4 3 0 Class Heavy
Rules
Cleave X
Invented words about cleaving, which go on
for two lines.
Ember Ward
3
Invented words about a ward.
Ember Crown
Invented words about a crown.
Army Rules
Stubborn
Invented words about the army.
"""


def as_pdf(text, path, **options):
    pdf = FPDF()
    pdf.add_font("Noto", fname=font_file())
    pdf.set_font("Noto", size=16)
    pdf.add_page()
    for line in text.splitlines():
        pdf.cell(text=line, h=9, new_x="LEFT", new_y="NEXT")
    if options:
        pdf.set_encryption(owner_password="a", **options)
    pdf.output(path)
    return path


def imported(text):
    return api.import_army(api.Battlefield(), api.loads_army(text), api.Side.RED)


def names(profile):
    return [str(rule) for rule in profile.special_rules]


@pytest.mark.parametrize("name", ["list.pdf", "list.txt", "download"])
def test_the_sample_gives_the_whole_army_with_nothing_to_type(tmp_path, capsys, name):
    path, out = tmp_path / name, tmp_path / "out.yaml"
    text = SAMPLE.replace("Town Bows", "町の弓兵")
    path.write_text(text, "utf-8") if name.endswith("txt") else as_pdf(text, path)
    assert main(["import-army", str(path), str(out), "--side", "red", "--json"]) == 0
    said = json.loads(capsys.readouterr().out)
    assert (said["name"], said["faction"]) == ("River patrol", "The River League")
    assert said["characters"] == [{"name": "Marshal", "joins": "town-pikes"}]
    assert said["skipped"] == said["problems"] == said["unused"] == []
    table = api.load(out)
    pikes, bows = (recruit.regiment for recruit in table.tray)
    assert (pikes.stands, names(pikes.profile)) == (
        5,
        ["Phalanx", "Support (2)", "Leader", "Standard Bearer"],
    )
    assert (bows.label.en, bows.profile.class_, bows.profile.barrage, bows.profile.range) == (
        "町の弓兵",
        "light",
        3,
        22,
    )
    assert [getattr(bows.profile, key) for key in ("march", "volley", "clash", "attacks", "defense")] == [
        5,
        2,
        1,
        4,
        1,
    ]
    assert not (bows.profile.guessed or pikes.profile.guessed) and table.glossary == (
        ("Leader", "Invented text."),
    )


def test_wraps_tiers_options_and_dashes():
    done = imported(RICH)
    guard, wyrm = (recruit.regiment for recruit in done.table.tray)
    seer = guard.characters[0].profile
    assert (guard.profile.clash, guard.profile.volley, guard.profile.evasion, seer.resolve) == (3, None, 0, 0)
    assert names(guard.profile) == [
        *("Impact (2)", "Impact (+1)", "Counter-Attack", "Grim Past", "Standard Bearer", "Never Shattered")
    ]
    assert (seer.barrage, seer.range, wyrm.stands, wyrm.profile.type) == (3, 16, 1, "monster")
    assert names(seer) == [
        *(
            "Wizard (5)",
            "Ember Ward",
            "Armor Piercing (1)",
            "Deadly Shot",
            "Bastion (1)",
            "Parry [Draw Event]",
        ),
        *("Ember Crown", "Cleave (1)", "Flurry"),
    ]
    texts = {str(rule): text_of(rule, done.table.glossary) for rule in seer.special_rules}
    assert texts["Cleave (1)"] == "Invented words about cleaving, which go on for two lines."
    assert texts["Ember Ward"] == "Invented words about a ward."


def test_what_is_not_used_is_listed():
    army = api.loads_army(RICH.replace("Warband 3", "Warband 3\nSmudge"))
    listed = " ".join(one.text for one in (*army.unused, *army.skipped))
    for words in (
        "Ardent Creed",
        "Long Night",
        "Great Spark",
        "another crown",
        "Tier II",
        "Stubborn",
        "Smudge",
    ):
        assert words in listed


def test_an_entry_whose_values_are_damaged_is_reported_and_the_rest_are_read():
    army = api.loads_army(SAMPLE.replace("5 1 2 4 4 3 2 0", "5 1 2 4"))
    assert [entry.name for entry in army.entries] == ["Marshal", "Town Bows"]
    assert (army.skipped[0].text, army.skipped[0].cause) == ("Town Pikes Mainstay 5 220", "unreadable")


def test_two_pasted_together_are_told_apart():
    assert [army.name for army in api.loads_armies(SAMPLE + RICH)] == ["River patrol", "Night raid"]


def test_a_pdf_that_only_forbids_editing_is_read(tmp_path):
    assert api.load_army(as_pdf(SAMPLE, tmp_path / "a.pdf", user_password="")).name == "River patrol"


def scanned(path):
    Image.new("RGB", (200, 200), "white").save(path)


def long(path):
    writer = pypdf.PdfWriter()
    for _ in range(limits.PDF_PAGES + 1):
        writer.add_blank_page(100, 100)
    writer.write(path)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (scanned, "no text"),
        (long, "too large"),
        (lambda path: path.write_bytes(b"%PDF-" + bytes(limits.PDF_MEGABYTES * 1024 * 1024)), "too large"),
        (lambda path: as_pdf(SAMPLE, path, user_password="secret"), "locked"),
        (lambda path: path.write_bytes(as_pdf(SAMPLE, path).read_bytes()[:300]), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: as_pdf("A menu\nSoup of the day", path), "No regiment"),
    ],
)
def test_a_pdf_that_cannot_be_read_is_refused_with_its_cause(tmp_path, make, cause):
    make(path := tmp_path / "list.pdf")
    with pytest.raises(api.BadInput, match=cause):
        api.load_army(path)
