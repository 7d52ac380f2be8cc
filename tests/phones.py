"""A phone without a browser, and a table that is shared without a window."""

import http.client
import json
import threading
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from conquest.game.open_table import OpenTable
from conquest.phone.change_queue import ChangeQueue
from conquest.phone.server import Server

WHOLE_TABLE = {"size": (390, 400), "centre": (36, 24), "zoom": 5}


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def data(self):
        assert self.status == 200, self.text
        return json.loads(self.body)


class Phone:
    def __init__(self, address, name="Aki", side="red", language="en", phone=None):
        self.url, self.language = urlsplit(address), language
        self.player = {"phone": phone or side, "side": side, "name": name}

    def request(self, route="", body=None, **headers):
        """A route that begins with a slash goes without the secret."""
        connection = http.client.HTTPConnection(self.url.hostname, self.url.port, timeout=60)
        path = route if route.startswith("/") else self.url.path + route
        headers = {"Accept-Language": self.language} | {k.replace("_", "-"): v for k, v in headers.items()}
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def body(self, **content):
        return json.dumps({"player": self.player, "language": self.language, **content}).encode()

    def watch(self, seen=-1):
        return self.request("watch", self.body(watch={"seen": seen}))

    def look(self, has=(), **taps):
        return self.request("frame", self.body(frame={**WHOLE_TABLE, "taps": taps, "has": list(has)}))

    def change(self, kind, **values):
        if "fingerprint" not in values and "revision" not in values:
            values["revision"] = self.watch().data["revision"]
        return self.request("change", self.body(change={"kind": kind, **values}))

    def press(self, control, text="", **taps):
        return self.change("press", control=control, text=text, taps=taps)

    def send_photo(self, photo, **headers):
        return self.request(f"photo?{urlencode({'from': self.body()})}", photo, **headers)

    def accept(self):
        return self.change("accept", fingerprint=self.look().data["fingerprint"])


class Host:
    """Changes are made in the server's thread as they come, where the window makes them between frames."""

    def __init__(self, table):
        self.work, self.news, self.busy = OpenTable(table), [], False
        self._turn = threading.Lock()
        self.change_queue = ChangeQueue(self.work, self.step, self.news.append)
        self.server = Server(self.change_queue, "127.0.0.1", 0)

    def step(self):
        with self._turn:
            self.change_queue.step(self.work, busy=self.busy)

    def do(self, edit):
        self.work.do(edit)
        self.step()

    def phone(self, *arguments, **options):
        return Phone(self.server.address, *arguments, **options)
