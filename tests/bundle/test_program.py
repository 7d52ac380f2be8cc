"""The whole program, as a player runs it. CONQUEST_PROGRAM may name a bundle, or an installed `conquest`."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from pypdf import PdfReader

from benchmarks.rendering import Camera, clicked, mat, photograph
from conquest import api
from conquest.cli import main
from conquest.files.user.preferences import Preferences
from tests.armies.test_builder_pdf import as_pdf
from tests.phones import Phone

ROOT = Path(__file__).parents[2]
_CHOSEN = os.environ.get("CONQUEST_PROGRAM")
PROGRAM = [str(Path(_CHOSEN).absolute())] if _CHOSEN else [sys.executable, "-m", "bundle.launch"]
TABLE = "浅瀬 の戦場.yaml"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "対戦 の記録"
    folder.mkdir()
    shutil.copy(ROOT / "assets" / "examples" / "ford-at-dawn.yaml", folder / TABLE)
    monkeypatch.chdir(folder)
    if not _CHOSEN:
        monkeypatch.setenv("PYTHONPATH", str(ROOT))
    return folder


def answer(*words):
    done = subprocess.run([*PROGRAM, *words, "--json"], capture_output=True)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return json.loads(done.stdout)


@contextmanager
def running(*words):
    with subprocess.Popen([*PROGRAM, *words], stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_it_has_every_command(capsys):
    main(["--help"])
    listed = subprocess.run([*PROGRAM, "--help"], capture_output=True).stdout.decode()
    assert listed.split() == capsys.readouterr().out.split()


def test_it_rules_as_the_source_does_and_draws_the_ruling(capsys):
    words = ["los", TABLE, "crossbowmen", "pikemen", "--lang", "ja"]
    main([*words, "--json"])
    assert answer(*words, "--image", "視線.png") == json.loads(capsys.readouterr().out)
    assert Path("視線.png").read_bytes().startswith(b"\x89PNG")


def test_it_writes_a_pdf_with_the_fallback_fonts():
    text = Path(TABLE).read_text("utf-8")
    Path(TABLE).write_text(text.replace("夜明け", "夜明け 한국 سلام"), "utf-8")
    assert answer("sheet", TABLE, "合意 書.pdf", "--lang", "ja")["pages"]
    page = PdfReader("合意 書.pdf").pages[0].extract_text()
    assert "夜明け" in page and "한국" in page


def test_it_lays_out_the_clubs_terrain_and_settles_a_dispute():
    Path("我々.club.yaml").write_text("terrain: {hill: 2, forest: 2, tower: 2}", "utf-8")
    assert len(answer("generate", "--club", "我々.club.yaml", "--pieces", "6", "新.yaml")["pieces"]) == 6
    doubtful = "los", TABLE, "crossbowmen", "pikemen", "--within", "2"
    assert answer(*doubtful)["check"] and answer(*doubtful, "--answers", "no")["settled"] is False


def test_it_reads_the_builders_pdf_and_plays_a_game():
    as_pdf((ROOT / "tests" / "faults" / "builder-pdf.txt").read_text("utf-8"), "軍.pdf")
    assert answer("import-army", "軍.pdf", "--side", "red", "軍.yaml")["regiments"][0]["profile_found"]
    shutil.copy(ROOT / "assets" / "examples" / "first-game.yaml", TABLE)
    assert answer("play", TABLE, "対戦.yaml", "--seed", "1", "--blue", "random")["winner"] == "red"


def test_it_locates_an_iphones_photo(folder):
    size, above, close = (36, 24), Camera((18, 11), 38, 20), Camera((17, 12), 15, 30, 140, size=(1000, 760))
    ground = mat(1, size)
    photograph(ground, above, 0, regiments=4).save("全 体.jpg", quality=90)
    pillow_heif.from_pillow(photograph(ground, close, 5, regiments=4)).save("接 写.heic", quality=70)
    api.save(api.Battlefield(table=size, photo=clicked(str(folder / "全 体.jpg"), above, size)), TABLE)
    x, y, scale = np.array(answer("locate", TABLE, "接 写.heic")["homography"]) @ (300, 500, 1)
    assert np.linalg.norm(close.points([(300, 500)]) - (x / scale, y / scale)) < 0.1


def test_it_serves_the_phone_page_and_its_workers_rule():
    with running("share", TABLE, "--host", "127.0.0.1", "--port", "0") as process:
        phone = Phone(process.stdout.readline().decode().strip(), language="ja")
        for file in (ROOT / "conquest" / "phone" / "page").iterdir():
            assert phone.request(file.name).body == file.read_bytes()
        assert phone.look(action="sight", actor="crossbowmen", target="pikemen").data["report"]["verdict"]


def test_a_table_dropped_on_it_opens_in_the_window():
    with running(TABLE) as process:
        give_up = time.monotonic() + 120
        while not Preferences.load().recent and process.poll() is None and time.monotonic() < give_up:
            time.sleep(0.1)
        assert process.poll() is None
        process.kill()
    assert Preferences.load().recent[0].endswith(TABLE)


@pytest.mark.skipif(
    not Path(PROGRAM[0]).with_name("Conquest Sandbox.exe").exists(), reason="needs a Windows bundle"
)
def test_a_windows_bundle_has_one_sdl():
    """With two, the screen's scale and long Japanese input are silently lost."""
    assert len(list(Path(PROGRAM[0]).parent.rglob("SDL2.dll"))) == 1
