import re
import socket
from contextlib import ExitStack

import pytest

from conquest.i18n.catalogue import say
from conquest.model import Message
from conquest.phone import guard, routes, workers
from tests.phones import Host, Phone

DRAG = {"kind": "drag", "revision": 0, "thing": "knights", "by": (1, 0)}
ROUTES = ["", "main.js", "words/en", "watch", "frame", "change", "photo", "underlay/0"]


def refusal(cause, language="en", **values):
    return say(Message(f"phone.refused.{cause}", **values), language)


def test_no_route_answers_without_the_secret(host):
    phone = host.phone()
    secret = phone.url.path.strip("/")
    for prefix in ("", "/wrong", f"/{secret[:-1]}", f"/{secret}x", "/%C3%A9"):
        for route in ROUTES:
            for body in (None, phone.body(change=DRAG)):
                reply = phone.request(f"{prefix}/{route}", body)
                assert (reply.status, reply.text) == (403, refusal("secret"))
    assert host.work.revision == 0 and host.server.players == ()
    assert host.phone(language="ja").request("/").text == refusal("secret", "ja")


def test_the_secret_is_new_each_time_and_closing_closes_the_port(host, ford):
    other = Host(ford)
    phone = other.phone()
    assert phone.url.path != host.phone().url.path and len(phone.url.path) >= 24
    with socket.create_connection(("127.0.0.1", other.server.port), timeout=5) as idle:
        assert phone.request().status == 200
        other.server.close()
        assert idle.recv(1) == b""
    with pytest.raises(ConnectionRefusedError):
        phone.request()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_secret(host, headers):
    phone = host.phone()
    assert phone.request("change", phone.body(change=DRAG), **headers).text == refusal("elsewhere")
    assert host.work.revision == 0
    assert phone.request("change", phone.body(change=DRAG), Origin=f"http://{phone.url.netloc}").status == 200


@pytest.mark.parametrize("route", ["../routes.py", "..%2froutes.py", "routes.py", "..", "page/main.js"])
def test_only_the_pages_own_files_are_served(host, route):
    assert host.phone().request(route).status == 404


def test_every_answer_has_the_policy_and_the_page_keeps_to_it(host):
    phone = host.phone()
    for reply in (phone.request(), phone.request("/"), phone.request("nothing"), phone.watch()):
        policy = reply.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    assert phone.request(phone.url.path.rstrip("/")).headers["Location"] == phone.url.path


def test_the_page_is_given_every_text_that_it_names(host):
    phone = host.phone()
    names = [each.name for each in (routes.files("conquest.phone") / "page").iterdir()]
    source = "".join(phone.request(name).text for name in names)
    named = {key for key in re.findall(r'"(\w+\.[\w.]+)"', source) if key not in names and key[0].isalpha()}
    # The one control that the page knows by its id.
    assert named - {"charge.fails"} <= phone.request("words/ja").data.keys()


def test_a_long_body_is_refused_unread_and_so_is_one_in_chunks(host):
    phone = host.phone()
    assert phone.request("frame", b"", Content_Length=str(10**10)).status == 413
    assert phone.request("frame", iter([b" " * guard.MOST_BYTES, phone.body()])).status == 413


@pytest.mark.parametrize(
    "change",
    [
        DRAG | {"by": (float("nan"), 0)},
        DRAG | {"by": (1e300, 0)},
        DRAG | {"kind": "delete"},
        DRAG | {"path": "table.yaml"},
        [],
    ],
)
def test_a_request_of_the_wrong_shape_changes_nothing(host, change):
    phone = host.phone()
    assert phone.request("change", phone.body(change=change)).status == 400
    assert host.work.revision == 0


@pytest.mark.parametrize("name", ["", " ", "x" * 41, "a\x1b[2Jb", "\ud800"])
def test_a_name_must_be_a_short_line(host, name):
    assert host.phone(name).watch().status == 400


def test_what_is_not_json_is_refused(host):
    assert [host.phone().request("frame", body).status for body in (b"", b"\xff", b"[" * 9000)] == [400] * 3


def test_too_many_requests_are_refused(host, monkeypatch):
    monkeypatch.setattr(guard, "REQUESTS_A_SECOND", 0)
    monkeypatch.setattr(guard, "BURST", 5)
    assert [host.phone().watch().status for _ in range(7)] == [200] * 5 + [429] * 2


def test_work_is_not_queued_without_end(host, monkeypatch):
    monkeypatch.setattr(workers, "_MOST_WAITING", 1)
    assert [host.phone().look().status for _ in range(2)] == [200, 200]
    monkeypatch.setattr(workers, "_MOST_WAITING", 0)
    assert host.phone().look().status == 429


def test_a_phone_past_the_limit_waits_until_another_has_gone(host, monkeypatch):
    phones = [Phone(host.server.address, phone=str(n)) for n in range(guard.MOST_PHONES + 1)]
    assert [phone.watch().status for phone in phones] == [200] * guard.MOST_PHONES + [503]
    assert phones[0].watch().status == 200
    monkeypatch.setattr(guard, "GONE_AFTER", 0)
    assert phones[-1].watch().status == 200


def test_a_connection_past_the_limit_is_closed(host, monkeypatch):
    monkeypatch.setattr(guard, "MOST_CONNECTIONS", 2)
    with ExitStack() as stack:
        for _ in range(2):
            held = stack.enter_context(socket.create_connection(("127.0.0.1", host.server.port), timeout=5))
            held.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
            assert b"403" in held.recv(20)
        with pytest.raises(ConnectionError):
            host.phone().request()
