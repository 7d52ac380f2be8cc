import json
import subprocess
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageOps

from benchmarks.locating import true_errors
from benchmarks.rendering import Camera, Hill, clicked, mat, photograph
from conquest import api
from conquest.cli import main
from conquest.positions.photo.mapping import projected
from conquest.positions.photo.reading import Snapshot
from conquest.positions.photo.reference import ReferencePhoto
from tests.tables import with_changes

# A small table keeps these quick. `python -m benchmarks.locating` sweeps full-sized ones.
TABLE = (36, 24)
ABOVE = Camera((18, 11), 38, 20, bend=(0.02, 0))
CLOSE = Camera((17, 12), 15, 30, 140, (0.02, 0), (1000, 760))


@cache
def ground(kind="usual"):
    half = mat(2, (18, 24))
    return {
        "usual": lambda: mat(1, TABLE),
        "other": lambda: mat(3, TABLE),
        "bare": lambda: mat(1, TABLE, 0),
        "tiled": lambda: np.hstack([half, half]),
        "half_turned": lambda: np.hstack([half, half[::-1, ::-1]]),
        "symmetric": lambda: np.hstack([half, half[:, ::-1]]),
    }[kind]()


def shot(camera, kind="usual", seed=5, blur=1.0):
    return photograph(ground(kind), camera, seed, blur, regiments=4)


@cache
def reference(kind="usual"):
    photo = clicked("", ABOVE, TABLE, [(0.6, -0.4), (-0.5, 0.5), (0.3, 0.7), (-0.7, 0)])
    return ReferencePhoto(Snapshot(shot(ABOVE, kind, 0, 0.6), ABOVE.size), photo, TABLE)


def located(image, kind="usual"):
    return reference(kind).locate(Snapshot(image, image.size), "close.jpg")


def assert_true(location, camera):
    traced, plain = true_errors(location, camera, TABLE)
    assert traced < min(0.1, location.close_up.error)
    assert location.close_up.error < 0.25
    assert plain < location.error


@pytest.mark.parametrize(("seed", "tilt"), list(enumerate((0, 20, 35, 50, 50))))
def test_a_close_up_from_any_side_lands_within_its_stated_error(seed, tilt):
    x, y, bearing, bend, blur = np.random.default_rng(seed).uniform(
        (12, 9, 0, -0.03, 0.6), (24, 15, 360, 0.03, 1.8)
    )
    camera = replace(CLOSE, aim=(x, y), tilt=tilt, bearing=bearing, bend=(bend, 0))
    assert_true(located(shot(camera, seed=seed + 10, blur=blur)), camera)


@pytest.mark.parametrize(
    "change",
    [{"bend": (0.1, 0.03)}, {"bend": (-0.08, 0.04)}, {"aim": (0, 0)}, {"aim": (-4, -3)}, {"away": 4}],
    ids=str,
)
def test_a_strong_lens_or_a_small_overlap_is_right_or_refused(change):
    camera = with_changes(CLOSE, **change)
    if (location := located(shot(camera))).found:
        assert_true(location, camera)
    else:
        assert location.cause in ("too_little", "lens", "no_match", "raised")


@pytest.mark.parametrize(
    "hill",
    [Hill((17, 12), 7, 0.12), Hill((17, 12), 7, 0.2), Hill((17, 12), 6, 1), Hill((17, 12), 7, 0.4, 5)],
    ids=["plate", "low", "high", "rounded"],
)
def test_the_top_of_a_hill_is_not_taken_for_the_mat(hill):
    whole = Snapshot(photograph(ground(), ABOVE, 0, regiments=0, hill=hill), ABOVE.size)
    plan, found = ReferencePhoto(whole, clicked("", ABOVE, TABLE), TABLE), []
    for aim, away, tilt in (((20, 13), 10, 10), ((14, 9), 11, 15), ((21, 12), 17, 30)):
        camera = replace(CLOSE, aim=aim, away=away, tilt=tilt, bend=(0.01, 0))
        close = Snapshot(photograph(ground(), camera, 1, regiments=0, hill=hill), camera.size)
        found.append((location := plan.locate(close, "")).found)
        if location.found:
            assert_true(location, camera)
        else:
            assert location.cause == "raised"
    # The last has plenty of mat in view.
    assert found[-1]


@pytest.mark.parametrize(("bend", "share"), [(0.015, 1), (-0.015, 1), (0.03, 0.8)])
def test_the_homography_alone_is_within_a_tenth_over_as_much_as_a_lens_allows(bend, share):
    camera = replace(CLOSE, away=17, tilt=20, aim=(18, 12), bearing=0, bend=(bend, 0))
    location = located(shot(camera))
    pixels = (0.5 + share * (np.argwhere(np.ones((21, 21))) / 20 - 0.5)) * camera.size
    assert np.linalg.norm(projected(location.homography, pixels) - camera.points(pixels), axis=1).max() < 0.1
    assert_true(location, camera)


def test_a_wide_angle_lens_is_named():
    assert located(shot(replace(CLOSE, bend=(0.2, 0)))).cause == "lens"


def test_another_table_a_mirror_image_and_a_blank_are_refused_with_their_causes():
    assert located(shot(CLOSE, "other")).cause == "no_match"
    assert located(ImageOps.mirror(shot(CLOSE))).cause == "mirrored"
    for size in ((800, 600), (1, 1), (3000, 2)):
        assert located(Image.new("RGB", size, "green")).cause == "bare"


@pytest.mark.parametrize("kind", ["bare", "tiled", "half_turned", "symmetric"])
def test_a_mat_that_cannot_tell_one_place_from_another_is_refused(kind):
    image = shot(replace(CLOSE, aim=(9, 12)), kind)
    location = located(ImageOps.mirror(image) if kind == "symmetric" else image, kind)
    assert (location.found, location.edit, location.homography) == (False, None, None)
    assert location.cause == ("bare" if kind == "bare" else "repeats")


@pytest.fixture
def folder(tmp_path):
    shot(ABOVE, seed=0).save(tmp_path / "whole.jpg", quality=90)
    photo = clicked(str(tmp_path / "whole.jpg"), ABOVE, TABLE)
    api.save(api.Battlefield(table=TABLE, photo=photo), tmp_path / "table.yaml")
    # As a phone held upright stores it.
    exif = Image.Exif()
    exif[0x0112] = 6
    shot(CLOSE).transpose(Image.Transpose.ROTATE_90).save(tmp_path / "close.jpg", exif=exif)
    return tmp_path


def test_the_command_gives_a_homography_from_the_upright_photo(folder, capsys):
    assert main(["locate", str(folder / "table.yaml"), str(folder / "close.jpg"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    x, y, scale = np.array(answer["homography"]) @ (300, 500, 1)
    off = np.linalg.norm(CLOSE.points([(300, 500)]) - (x / scale, y / scale))
    assert answer["found"] and off < min(answer["error"], 0.1)


def test_the_command_says_why_not(folder, capsys):
    Image.new("RGB", (400, 300), "grey").save(folder / "close.jpg")
    words = ["locate", str(folder / "table.yaml"), str(folder / "close.jpg")]
    assert main([*words, "--lang", "ja"]) == 0
    assert "模様がほとんどありません" in capsys.readouterr().out
    (folder / "whole.jpg").unlink()
    assert main(words) == 2
    assert "whole.jpg was not found" in capsys.readouterr().err
    api.save(api.Battlefield(), folder / "table.yaml")
    assert main(words) == 2
    assert "no photo of the whole table" in capsys.readouterr().err


def test_a_close_up_is_saved_with_the_table_and_goes_when_its_reference_moves(folder):
    table = api.load(folder / "table.yaml")
    edit = api.locate(table, folder / "close.jpg").edit
    table = api.apply(api.apply(table, edit), edit)
    api.save(table, folder / "table.yaml")
    assert api.load(folder / "table.yaml").close_ups == (edit.photo,)
    assert api.fingerprint(table) == api.fingerprint(api.Battlefield(table=TABLE))
    relinked = replace(table.photo, path="found.jpg", opacity=0.2)
    assert api.apply(table, api.edits.SetPhoto(relinked)).close_ups == table.close_ups
    assert api.apply(table, api.edits.SetPhoto(replace(relinked, at=(1, 0)))).close_ups == ()


def test_opencv_waits_until_it_is_needed():
    code = "import sys, conquest.api, conquest.cli.commands.locate, conquest.window.actions.positions"
    subprocess.run([sys.executable, "-c", code + "; sys.exit('cv2' in sys.modules)"], check=True)


def test_the_mat_beside_a_hill_is_noticed_from_close_by():
    """From there, the mat's shift against the hill's top changes from patch to patch."""
    hill, camera = Hill((17, 12), 7, 1), replace(CLOSE, aim=(13, 10), away=10.5, tilt=14, bearing=313)
    whole = Snapshot(photograph(ground(), ABOVE, 0, regiments=0, hill=hill), ABOVE.size)
    close = Snapshot(photograph(ground(), camera, 1, regiments=0, hill=hill), camera.size)
    assert_true(ReferencePhoto(whole, clicked("", ABOVE, TABLE), TABLE).locate(close, ""), camera)
