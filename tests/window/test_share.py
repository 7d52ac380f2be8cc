from concurrent.futures import ThreadPoolExecutor

import cv2
import pytest

from conquest.model import Message
from conquest.phone import workers
from tests.phones import Phone
from tests.tables import regiment, table


@pytest.fixture
def window(drive, monkeypatch):
    monkeypatch.setattr(workers, "_new_pool", lambda: ThreadPoolExecutor(1))
    monkeypatch.setattr("conquest.phone.addresses.USUAL_PORT", 0)
    opened = drive(table(regiment("pikes", (20, 20))))
    assert opened.app.server is None
    opened.choose("share")
    return opened


def test_the_code_on_the_screen_opens_the_table_until_sharing_stops(window, tmp_path):
    window.screenshot(tmp_path / "screen.png")
    address = cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imread(tmp_path / "screen.png"))[0]
    assert address == f"{window.app.server.address}?openExternalBrowser=1" and window.shows(
        Message("share.advice.no_network")
    )
    assert Phone(address).watch().status == 200
    window.step()
    assert window.shows("Aki (Red)")
    window.click("share.stop")
    assert not window.has("share.status")
    with pytest.raises(ConnectionRefusedError):
        Phone(address).watch()


def test_a_phones_change_is_refused_during_a_drag_in_the_window(window):
    window.key("escape")
    window.press((20, 19))
    window.move((30, 19))
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(Phone(window.app.server.address).change, "drag", thing="pikes", by=(0, 5))
        while not reply.done():
            window.step()
    window.release()
    assert "being dragged" in reply.result().text
    assert window.table.regiment("pikes").at == pytest.approx((30, 20), abs=0.2)
