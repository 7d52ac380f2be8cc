"""Two phones in a real browser, by touch, with the real window as the referee.

CONQUEST_SCREENSHOTS names a folder for a picture of each stage.
"""

import os
import shutil
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from conquest.drawing.view import View
from conquest.files import load
from conquest.i18n.catalogue import say
from conquest.model import Message, edits
from conquest.paths import ASSETS
from conquest.phone import uploads as album
from conquest.rulings.answering import answer
from conquest.rulings.charge.question import Charge
from conquest.rulings.clash.question import Clash
from conquest.rulings.march_out.question import WayOut
from conquest.rulings.sight.question import Sight
from conquest.rulings.volley.question import Volley
from conquest.teaching.reference import reference
from tests.photos import Camera
from tests.tables import regiment, skirmish, table

CHROMIUM = os.environ.get("CONQUEST_CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="the phone page's browser tests: put chromium on PATH, or set CONQUEST_CHROMIUM"
)
MARKUP = "<img src=x onerror=alert(1)>{name}"


@pytest.fixture(scope="module")
def browser():
    loopback_only = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*loopback_only, "--disable-quic"])


class Handset:
    """A place is a point of the table, as the whole table is first shown."""

    def __init__(self, browser, window, name, side, language):
        self.window, self.side, self.language, self.errors = window, side, language, []
        self.taps = 0
        self.context = browser.new_context(
            viewport={"width": 390, "height": 750},
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
            locale=language,
        )
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self._devtools = self.context.new_cdp_session(page)
        # As on iOS 15.
        page.add_init_script(
            "delete AbortSignal.timeout; delete CanvasRenderingContext2D.prototype.roundRect"
        )
        page.goto(window.app.server.address)
        page.fill("#name", name)
        self.shoot("join")
        page.tap(f"[data-side={side}]")
        self.until(lambda: page.locator("#report > *").count())

    def until(self, condition):
        """The window goes on drawing frames meanwhile."""
        deadline = time.monotonic() + 60
        while self.window.step() or not condition():
            assert time.monotonic() < deadline and not self.errors, self.page.inner_text("body")
            self.page.wait_for_timeout(80)

    def sees(self, selector, text):
        words = say(text, self.language)
        self.until(
            lambda: any(words in each for each in self.page.locator(f"{selector}:visible").all_inner_texts())
        )

    def sees_answer(self, question):
        report = answer(self.window.table, question).report
        self.sees("#report", report.subject)
        self.sees("#report h2", report.verdict)
        self.sees("#report", report.deciding.message)

    def pixel(self, place):
        box = self.page.locator("#table").bounding_box()
        view = View((box["width"], box["height"]), (0, 0), 1, flipped=self.side == "blue")
        x, y = view.fitted(self.window.table.area.bounds, 12).to_pixel(place)
        return box["x"] + x, box["y"] + y

    def middle(self, id_):
        table = self.window.table
        return table.outline(table.thing(id_)).centroid.coords[0]

    def tap(self, *places):
        """A player waits for the answer to each tap."""
        for place in places:
            self.page.touchscreen.tap(*self.pixel(self.middle(place) if isinstance(place, str) else place))
            self.taps += 1
            self.until(self.is_up_to_date)

    def press(self, *controls):
        for control in controls:
            self._press(f"[data-id='{control}']")

    def use(self, mode):
        self._press(f"[data-mode={mode}]")

    def fill(self, control, text):
        self.press(control)
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def _press(self, selector):
        self.until(lambda: self.is_up_to_date() and self.page.locator(selector).count())
        self.page.tap(selector)
        self.taps += 1
        self.until(self.is_up_to_date)

    def touch(self, kind, *places):
        points = [dict(zip("xy", self.pixel(place), strict=True), id=n) for n, place in enumerate(places)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def hold(self, id_, by):
        x, y = self.middle(id_)
        self.touch("Start", (x, y))
        for share in (0.5, 1):
            self.touch("Move", (x + share * by[0], y + share * by[1]))

    def is_up_to_date(self):
        return self.page.get_attribute("#report", "class") == ""

    def colour_at(self, place):
        (x, y), box = self.pixel(place), self.page.locator("#table").bounding_box()
        script = "(canvas, [x, y]) => [...canvas.getContext('2d').getImageData(2 * x, 2 * y, 1, 1).data]"
        return tuple(self.page.locator("#table").evaluate(script, [x - box["x"], y - box["y"]])[:3])

    def shoot(self, stage):
        if folder := os.environ.get("CONQUEST_SCREENSHOTS"):
            self.page.wait_for_timeout(600)
            self.page.screenshot(path=Path(folder) / f"{stage}-{self.language}.png")


@pytest.fixture
def meet(browser, drive):
    phones = []

    def start(table):
        window = drive(table)
        window.choose("share")
        window.key("escape")
        phones.append(Handset(browser, window, MARKUP, "red", "en"))
        phones.append(Handset(browser, window, "あきら", "blue", "ja"))
        return window, *phones

    yield start
    for phone in phones:
        phone.context.close()
    assert [phone.errors for phone in phones] == [[], []]


def test_rulings_by_tap_pinch_and_pan_and_then_agreeing(meet, ford):
    window, red, blue = meet(ford)
    pair = "crossbowmen", "pikemen"
    for phone in (red, blue):
        phone.shoot("table")
        phone.tap(pair[0])
        phone.shoot("card")
        phone.tap(pair[1])
        phone.shoot("glances")
        phone.press("glance.sight")
        phone.sees_answer(Sight(*pair))
        phone.shoot("sight")
        phone.press("tool.volley")
        phone.sees_answer(Volley(*pair))
        phone.shoot("volley")
        phone.tap("knights", "giant")
        phone.press("tool.charge")
        phone.sees_answer(Charge("knights", "giant"))
        phone.shoot("charge")
        phone.press("card.close")
        phone.tap("tower")
        phone.sees_answer(WayOut("guard"))
        phone.shoot("march-out")
        phone.press("card.close")

    # Each player's own edge is nearest, and is painted in their colour.
    assert red.pixel((2, 0))[1] > red.pixel((2, 48))[1] and blue.pixel((2, 0))[1] < blue.pixel((2, 48))[1]
    for phone in (red, blue):
        (r, _, b), (far_r, _, far_b) = phone.colour_at((20, 0)), phone.colour_at((20, 48))
        assert r > b + 60 and far_b > far_r + 60

    # Three times as large about the giant, then carried 20″ to the left.
    x, y = red.middle("giant")
    red.touch("Start", (x - 4, y), (x + 4, y))
    for spread in (8, 12):
        red.touch("Move", (x - spread, y), (x + spread, y))
    red.touch("End")
    red.touch("Start", (60, 10))
    for across in (50, 40):
        red.touch("Move", (across, 10))
    # Lifted in motion, the finger flings, and Chromium takes the next tap only to stop that.
    red.page.wait_for_timeout(300)
    red.touch("End")
    tower_x, tower_y = red.middle("tower")
    red.tap((x - 20, y))
    red.sees("#head", "Giant")
    red.tap((x - 20 + 3 * (tower_x - x), y + 3 * (tower_y - y)))
    red.sees_answer(WayOut("guard"))
    red.shoot("pinched")
    red.page.tap("#fit")

    for phone in (red, blue):
        phone.use("agree")
        phone.sees("#report", Message("agreement.none"))
    red.page.tap("#accept")
    blue.sees("#accepted", MARKUP)
    blue.shoot("accepting")
    blue.page.tap("#accept")
    red.sees("#report", Message("phone.agreed_by", red=MARKUP, blue="あきら"))
    red.shoot("agreed")
    assert window.table.agreement.on_phones and window.table.piece("hill").locked
    assert red.page.locator("img").count() == blue.page.locator("img").count() == 0
    blue.page.set_viewport_size({"width": 750, "height": 360})
    blue.shoot("sideways")


def test_changes_staleness_view_only_and_catching_up(meet, ford):
    window, red, blue = meet(ford)
    for phone in (red, blue):
        phone.use("setup")
        phone.shoot("setup")
        phone.tap("knights")

    # Blue's finger is still down when Red's change lands.
    blue.hold("knights", (-6, 0))
    red.hold("knights", (6, 8))
    red.touch("End")
    blue.sees("#news", f"{MARKUP}（赤）が騎士を10″動かしました。")
    assert window.table.regiment("knights").at == pytest.approx((51, 17), abs=0.01)
    assert window.shows("(Red) moved Knights 10″")
    blue.touch("End")
    blue.sees("#toast", Message("phone.refused.stale"))
    blue.shoot("stale")
    assert window.table.regiment("knights").at == pytest.approx((51, 17), abs=0.01)
    assert blue.page.is_hidden("#undo")
    red.sees("#undo", "Undo")
    red.shoot("undo")
    red.page.tap("#undo")
    red.sees("#redo", "Redo")
    assert window.table == ford

    red.until(red.is_up_to_date)
    red.tap("crossbowmen")
    red.page.tap("#trace")
    red.tap((20, 27.8))
    red.shoot("tracing")
    red.tap((20, 20))
    red.sees("#news", "traced Crossbowmen")
    traced = window.table.regiment("crossbowmen")
    assert (*traced.at, traced.facing) == pytest.approx((20, 23.9, 90), abs=0.3)
    window.key("mod+z")
    assert window.table == ford

    # Blue is out of reach while the pikemen go, and asks for nothing afterwards.
    blue.use("settle")
    blue.tap("crossbowmen", "pikemen")
    blue.press("tool.sight")
    blue.sees_answer(Sight("crossbowmen", "pikemen"))
    blue.context.set_offline(True)
    window.app.edit(edits.SetRound(3))
    blue.sees("#offline", Message("page.offline"))
    blue.shoot("offline")
    window.app.edit(edits.Delete(("pikemen",)))
    window.step()
    blue.context.set_offline(False)
    blue.sees("#report", Message("page.hint.target", name="弩兵"))
    blue.until(lambda: blue.page.is_hidden("#offline"))

    window.click("share.status")
    assert window.shows("あきら (Blue)")
    window.click("share.view_only")
    red.page.reload()
    red.until(red.is_up_to_date)
    red.use("setup")
    red.sees("#hint", Message("page.view_only"))

    window.click("share.stop")
    red.sees("#offline", Message("page.offline"))


def test_a_photo_arrives_located_and_a_regiment_is_traced_on_it(meet, photos, monkeypatch):
    window, red, blue = meet(
        replace(table(regiment("pikes", (8, 5))), table=photos.size, photo=photos.reference)
    )
    red.use("setup")
    blue.use("setup")
    # Or the phone offers no gallery.
    assert red.page.get_attribute("#photo", "capture") is None
    received, body_of = [], album.body_of

    async def noting(*arguments):
        received.append(await body_of(*arguments))
        return received[-1]

    monkeypatch.setattr(album, "body_of", noting)
    with red.page.expect_file_chooser() as chooser:
        red.page.tap("#shoot")
    chooser.value.set_files(photos.close_up)
    blue.sees("#news", Message("phone.deed.photo"))
    blue.until(lambda: min(blue.colour_at(photos.disc)) > 220)
    assert b"at home" in photos.close_up.read_bytes() and b"at home" not in received[0]
    red.sees("#fit", Message("page.fit"))
    red.shoot("photo")
    blue.tap("pikes")
    blue.page.tap("#trace")
    blue.tap((12.1, 14), (19.9, 14))
    red.sees("#news", "traced pikes")
    blue.shoot("photo")
    pikes = window.table.regiment("pikes")
    assert pikes.at == pytest.approx((16, 14), abs=0.2) and pikes.error > window.table.close_ups[0].error


def test_the_whole_table_is_photographed_and_marked_on_a_phone(meet, tmp_path):
    camera, exif = Camera(), Image.Exif()
    exif.get_ifd(0x8769)[0xA405] = 28
    patch = (((30, 20), (40, 20), (40, 30), (30, 30)), "white")
    camera.photograph(patch).save(tmp_path / "whole.jpg", exif=exif)
    window, red, blue = meet(table())
    red.use("setup")
    blue.use("setup")
    with red.page.expect_file_chooser() as chooser:
        red.page.tap("#shoot")
    chooser.value.set_files(tmp_path / "whole.jpg")
    red.sees("#edges-hint", Message("page.edges.hint"))
    box = red.page.locator("#edges-photo").bounding_box()
    view = View((box["width"], box["height"]), (0, 0), 1).fitted((0, -1200, 1600, 0), 12)
    for point in ((0, 5), (0, 44), (5, 48), (66, 48), (72, 44), (72, 8), (15, 0), (55, 0)):
        x, y = camera.pixel(point)
        red.page.touchscreen.tap(*np.add(view.to_pixel((x, -y)), (box["x"], box["y"])))
    red.shoot("edges")
    red.page.tap("#edges-send")
    blue.until(lambda: min(blue.colour_at((35, 25))) > 220)
    red.sees("#shoot", Message("page.photo"))
    assert window.table.photo.focal == pytest.approx(1.29, abs=0.01) and len(window.table.photo.edges) == 8


def test_a_close_call_is_checked_and_a_reason_opens_its_rule(meet, ford):
    _, *phones = meet(ford)
    for phone in phones:
        phone.use("settle")
        phone.tap("crossbowmen", "pikemen")
        phone.press("tool.sight")
        reason = phone.page.locator("#report summary").first
        phone.shoot("close-call")
        assert not phone.page.locator(".wording:visible").count()
        reason.tap()
        wording = reference()["L2"].text
        phone.sees(".wording", wording)
        # Neither a pinch, a tap on the ground nor a second tap on the target loses any of it.
        phone.tap((60, 40), "pikemen")
        phone.touch("Start", (30, 24), (40, 24))
        phone.touch("Move", (25, 24), (45, 24))
        phone.touch("End")
        phone.page.wait_for_timeout(400)
        phone.sees(".wording", wording)
        phone.shoot("rule")
        phone.press("dispute.check")
        phone.shoot("checking")
        phone.press("answer.false")
        phone.sees("#report h2", Message("sight.verdict.no"))
        phone.page.tap("#fit")
        phone.use("settle")
        phone.press("viewer.own.knights")
        phone.tap("giant")
        phone.sees("#report", Message("dispute.between"))


def test_five_disputes_from_an_empty_table(meet):
    window, *phones = meet(table())
    yes, no = Message("sight.verdict.yes"), Message("sight.verdict.no")
    on_it = "presumed.On.red-infantry.hill"
    for phone in phones:
        for number, (taps, verdict) in enumerate(
            [
                ("viewer.type.infantry target.type.cavalry between.preset.hill answer.false", no),
                ("viewer.type.infantry target.type.infantry between.preset.forest", yes),
                ("viewer.in.preset.tower target.type.brute between.type.monster answer.true", yes),
                (f"viewer.type.infantry target.type.brute between.preset.hill {on_it} answer.true", yes),
            ]
        ):
            phone.taps = 0
            phone.use("settle")
            for step, control in enumerate(taps.split()):
                phone.shoot(f"dispute-{number}-{step}")
                phone.press(control)
            phone.sees("#report h2", verdict)
            phone.shoot(f"dispute-{number}-end")
            assert phone.taps <= 6
        phone.use("settle")
        phone.press("viewer.type.infantry", "target.type.infantry", "dispute.volley")
        phone.shoot("dispute-values")
        phone.fill("viewer.barrage", "3")
        phone.fill("viewer.range", "20")
        phone.press("between.preset.forest")
        phone.shoot("dispute-volley")
        phone.press("answer.false")
        phone.sees("#report h2", Message("volley.shots", shots=6))
    assert window.table == table()


def test_terrain_is_added_turned_and_removed_and_only_what_is_selected_is_dragged(meet, ford):
    window, red, _ = meet(ford)
    red.use("setup")
    red.press("add.piece.hill")
    red.tap((10, 38))
    red.sees("#head", "Hill")
    (hill,) = set(window.table.things) - set(ford.things)
    assert window.table.piece(hill).at == pytest.approx((10, 38), abs=0.3)
    red.press("turn.15")
    red.until(lambda: window.table.piece(hill).facing == 15)
    red.shoot("terrain")
    red.hold("knights", (5, 5))
    red.page.wait_for_timeout(300)
    red.touch("End")
    red.press("action.delete")
    red.until(lambda: window.table == ford)


def test_both_players_type_on_their_cards_at_once(meet, ford):
    window, red, blue = meet(ford)
    red.tap("knights")
    blue.tap("giant")
    blue.press("term.defense")
    blue.page.keyboard.type("５")
    red.fill("term.march", "9")
    blue.sees("#news", "騎士")
    blue.page.keyboard.press("Enter")
    blue.until(lambda: window.table.regiment("giant").profile.defense == 5)
    assert window.table.regiment("knights").profile.march == 9
    red.fill("term.march", "far")
    red.sees("#toast", "far")
    red.until(lambda: red.page.input_value("[data-id='term.march']") == "9")


@pytest.mark.parametrize("sides", [("red", "blue"), ("blue", "red")])
def test_a_game_by_touch(meet, sides):
    """Each language plays each part in turn."""
    near, far = sides
    window, *phones = meet(skirmish(near))
    one, other = phones if near == "red" else reversed(phones)

    def at(x, y):
        return (x, y) if near == "red" else (48 - x, 24 - y)

    def on_table(id_):
        return window.table.regiment(id_)

    for phone, id_, spot in (one, "bows", at(30, 4)), (other, "pikes", at(30, 20)), (one, "guard", at(10, 4)):
        phone.press(f"reserve.{id_}")
        phone.tap(spot)
        phone.shoot("coming-on")
        phone.press("confirm")
        phone.until(lambda id_=id_: id_ in window.table.things)
        phone.press("card.close")
    one.press("round.2")
    other.tap("pikes")
    other.press("tool.move")
    other.tap(at(30, 2))
    other.shoot("march")
    other.press("confirm")
    other.until(lambda: abs(on_table("pikes").at[1] - on_table("bows").at[1]) < 9)

    one.tap("bows", "pikes")
    one.press("glance.volley", "volley.aim")
    one.until(lambda: "aim" in window.table.gains_of("bows"))
    one.sees_answer(Volley("bows", "pikes", aim=True))
    one.shoot("shots")
    one.fill("wound.many", "5")
    one.until(lambda: (on_table("pikes").stands, on_table("pikes").wounded) == (3, 1))

    other.tap("bows")
    other.press("glance.charge")
    other.shoot("charging")
    other.press("confirm")
    other.until(lambda: "inspired" in window.table.gains_of("pikes"))
    other.sees_answer(Clash("pikes", "bows", inspired=True))
    other.shoot("clash")
    other.press("wound.stand")
    other.until(lambda: on_table("bows").stands == 2)

    one.tap("guard")
    one.press("tool.move")
    one.tap("tower")
    one.shoot("occupying")
    one.press("confirm")
    one.until(lambda: on_table("guard").garrison == "tower")
    one.press("tool.march_out", "round.3")
    one.sees("#report h2", Message("march_out.verdict.clean"))
    one.tap(at(10, 20))
    one.shoot("marching-out")
    one.press("confirm")
    one.until(lambda: on_table("guard").garrison is None)
    assert one.taps + other.taps <= 34 and on_table("pikes").side == far


def test_a_round_of_a_game_that_keeps_itself(meet):
    window, red, blue = meet(load(ASSETS / "examples" / "first-game.yaml"))
    for phone in (red, blue):
        phone.use("play")
    red.press("game.start")
    blue.sees("#report", Message("game.as_listed"))
    for phone in (red, blue):
        phone.shoot("stack")
    red.press("game.card.spearmen")
    blue.press("game.as_listed")
    red.until(lambda: window.table.game.phase == "supremacy")
    chooser = red if window.table.game.turn == "red" else blue
    chooser.shoot("supremacy")
    chooser.press("game.first.red")
    red.until(lambda: window.table.game.activation)
    for phone in (red, blue):
        phone.shoot("turn")
    red.press("act.march")
    red.tap((35, 12))
    red.shoot("turn-march")
    red.press("act")
    red.until(lambda: "spearmen" in window.table.things)


def test_a_double_tap_on_undo_takes_back_one_change(meet, ford):
    window, red, _ = meet(ford)
    red.use("setup")
    for id_ in ("knights", "crossbowmen"):
        red.tap(id_)
        red.hold(id_, (0, 5))
        red.touch("End")
        red.sees("#news", ford.regiment(id_).label)
        red.until(red.is_up_to_date)
    # The second tap comes as soon as the first has had its effect, and no time has passed.
    red.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    red.page.tap("#undo")
    red.until(lambda: "Knights" in red.page.get_attribute("#undo", "title"))
    red.page.tap("#undo")
    red.use("settle")
    red.until(red.is_up_to_date)
    assert [window.table.regiment(id_) == ford.regiment(id_) for id_ in ("knights", "crossbowmen")] == [
        False,
        True,
    ]


def test_the_page_says_when_requests_hang_and_recovers_by_itself(meet, ford):
    window, red, _ = meet(ford)
    pair = "crossbowmen", "pikemen"
    red.tap(*pair)
    red.page.route("**/frame", lambda _: None, times=1)
    red.page.tap("[data-id='tool.sight']")
    red.sees("#offline", Message("page.waiting"))
    red.sees_answer(Sight(*pair))
    red.until(lambda: red.page.is_hidden("#offline"))

    red.use("setup")
    red.tap("knights")
    is_cut = [True]
    red.page.route("**/*", lambda route: None if is_cut else route.continue_())
    red.hold("knights", (6, 8))
    red.touch("End")
    red.sees("#offline", Message("page.waiting"))
    red.shoot("waiting")
    red.sees("#offline", Message("page.offline"))
    red.sees("#toast", Message("page.not_sent"))
    is_cut.clear()
    red.until(lambda: red.page.is_hidden("#offline"))
    assert window.table == ford


def test_the_page_is_never_blank_and_an_old_code_is_readable(meet, ford):
    window, red, _ = meet(ford)
    red.page.route("**/words/*", lambda route: route.abort(), times=2)
    red.page.reload()
    red.sees("#connecting", "Connecting to the computer")
    red.shoot("connecting")
    red.until(lambda: red.page.is_visible("#table") and red.page.is_hidden("#connecting"))
    red.page.goto(window.app.server.address[:-4] + "/")
    red.sees("p", Message("phone.refused.secret"))
    red.shoot("old-code")
    assert red.page.evaluate("innerWidth") == 390
