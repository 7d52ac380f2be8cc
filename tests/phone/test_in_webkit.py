"""Joining and one ruling in WebKit, as iPhones run nothing else. It is driven by plain WebDriver."""

import http.client
import json
import os
import shutil
import socket
import time
from contextlib import ExitStack, closing

import pytest

from conquest.drawing.view import View
from conquest.i18n.catalogue import say
from conquest.rulings.sight.report import sight_report
from conquest.rulings.sight.rules import line_of_sight
from tests.screens import running, virtual_screen

pytestmark = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")),
    reason="the phone page in WebKit: install webkit2gtk-driver and xvfb",
)


def until(condition):
    deadline = time.monotonic() + 90
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


class WebKit:
    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self.send("", {"capabilities": {}})["sessionId"]

    def send(self, route, body=None, method="POST"):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=90)) as connection:
            connection.request(method, self._path + route, None if body is None else json.dumps(body))
            response = connection.getresponse()
            answer = json.load(response)["value"]
        assert response.status == 200, answer
        return answer

    def value(self, expression):
        script = f"const $ = (selector) => document.querySelector(selector); return {expression};"
        return self.send("/execute/sync", {"script": script, "args": []})

    def box(self, selector):
        return self.value(f"$({selector!r}).getBoundingClientRect().toJSON()")

    def click(self, x, y):
        actions = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        actions += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.send("/actions", {"actions": [{"type": "pointer", "id": "finger", "actions": actions}]})


@pytest.fixture
def webkit(tmp_path):
    def is_listening():
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", port)) == 0

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        display = stack.enter_context(virtual_screen())
        plain = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8", "DISPLAY": display}
        stack.enter_context(running("WebKitWebDriver", f"--port={port}", "--host=127.0.0.1", env=plain))
        until(is_listening)
        browser = WebKit(port)
        stack.callback(browser.send, "", method="DELETE")
        yield browser


def test_joining_and_a_ruling(webkit, host, ford):
    webkit.send("/url", {"url": host.server.address})
    button = until(lambda: (box := webkit.box("[data-side=red]"))["width"] and box)
    webkit.click(button["x"] + 9, button["y"] + 9)
    until(lambda: webkit.value("$('#report').childElementCount"))
    box, pair = webkit.box("#table"), ("crossbowmen", "pikemen")
    view = View((box["width"], box["height"]), (0, 0), 1).fitted(ford.area.bounds, 12)
    for id_ in pair:
        x, y = view.to_pixel(ford.outline(ford.regiment(id_)).centroid.coords[0])
        webkit.click(box["x"] + x, box["y"] + y)
    verdict = say(sight_report(line_of_sight(ford, *pair)).verdict, "en")
    until(lambda: verdict in webkit.value("$('#report').innerText"))
    pixels = "$('#table').getContext('2d').getImageData(0, 0, $('#table').width, $('#table').height).data"
    assert webkit.value(f"new Set(new Uint32Array({pixels}.buffer)).size") > 100
    assert webkit.value("$('#offline').hidden") and [each.side for each in host.server.players] == ["red"]
