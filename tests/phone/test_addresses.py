import errno
import socket

import pytest
from ifaddr import IP, Adapter

from conquest.model import BadInput
from conquest.phone import addresses

UNPLUGGED = "192.168.0.9"


@pytest.fixture
def adapters(monkeypatch):
    """Nothing listens on these."""
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Network": "192.168.56.1",
        "eth0": "8.8.4.4",
        "eth1": "169.254.3.4",
        "eth2": "10.1.2.3",
        "wlan0": "192.168.1.20",
        "clat": "192.0.0.4",
        "WireGuard Tunnel": "10.8.0.2",
        "ztabc123": "10.147.0.5",
        "Ethernet": UNPLUGGED,
        "wlan0-6": ("fe80::1", 0, 2),
    }
    listed = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
    monkeypatch.setattr(addresses, "_is_up", lambda address: address != UNPLUGGED)


def test_the_wifi_comes_first_and_a_public_address_is_never_offered(adapters):
    virtual = ["192.168.56.1", "10.147.0.5", "10.8.0.2", "172.17.0.1"]
    assert addresses.local_addresses() == ["192.168.1.20", "10.1.2.3", *virtual, UNPLUGGED]


@pytest.mark.parametrize("usable", ["10.1.2.3", "127.0.0.1"])
def test_an_address_that_cannot_be_bound_is_passed_over(adapters, monkeypatch, usable):
    def bound(address, family):
        if address[0] != usable:
            raise OSError(errno.EADDRNOTAVAIL, "")
        return "a socket"

    monkeypatch.setattr(socket, "create_server", bound)
    assert addresses.listening_anywhere(None) == (usable, "a socket")


def test_the_names_that_a_server_answers_to(adapters):
    assert addresses.names_of("10.1.2.3") == ["10.1.2.3"]
    assert addresses.names_of("::1") == ["[::1]"]
    assert addresses.names_of("0.0.0.0") == [*addresses.local_addresses(), "127.0.0.1", "localhost"]


def test_the_advice_suits_the_address():
    assert [each.key for each in addresses.advice("127.0.0.1", 1)] == ["share.advice.no_network"]
    assert [each.key for each in addresses.advice("10.1.2.3", 1)] == [
        f"share.advice.{cause}" for cause in ("network", "firewall", "browser", "guests")
    ]


def test_a_busy_port_is_explained_if_it_was_asked_for_and_passed_over_if_not(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(BadInput, match=f"Port {port} is in use"):
            addresses.listening("127.0.0.1", port)
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        with addresses.listening("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port
