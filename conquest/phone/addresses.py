"""This computer's addresses, from the list of its interfaces. Nothing is sent anywhere to find them."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from conquest.model import BadInput, Message

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
_EVERY = ("0.0.0.0", "::")
_VIRTUAL = re.compile(
    r"(?i)^(docker|br-|veth|virbr|u?tun|tap|wg|zt|feth|bridge)"
    r"|virtual|vbox|vmnet|vpn|tailscale|wireguard|wintun|zerotier"
)
# The ranges that routers and hotspots hand out, the commonest first. Other reserved ones lead to no phone.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10")))


def local_addresses() -> list[str]:
    """This computer's private addresses, the likeliest to reach a phone first. A public one is never
    offered."""
    addresses = [
        (not _is_up(ip.ip), bool(_VIRTUAL.search(adapter.nice_name)), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    ]
    return list(dict.fromkeys(address for *_, address in sorted(addresses)))


def _is_up(address: str) -> bool:
    """Windows lists the address of an adapter that is unplugged, but will not bind a socket to it."""
    with suppress(OSError), socket.socket() as trial:
        trial.bind((address, 0))
        return True
    return False


def listening_anywhere(port: int | None) -> tuple[str, socket.socket]:
    """A socket on the first address that can be bound, or else on loopback."""
    for host in local_addresses():
        try:
            return host, listening(host, port)
        except BadInput as error:
            if error.messages[0].key != "phone.bad_host":
                raise
    return LOOPBACK, listening(LOOPBACK, port)


def names_of(host: str) -> list[str]:
    """What a browser may call a server that listens there, as in an address. The first goes in the code."""
    names = [*local_addresses(), LOOPBACK] if host in _EVERY else [host.lower()]
    if LOOPBACK in names or "localhost" in names:
        names += [LOOPBACK, "localhost"]
    return [f"[{name}]" if ":" in name else name for name in dict.fromkeys(names)]


def advice(host: str, port: int) -> list[Message]:
    """What to try when a phone cannot open the page."""
    if host in (LOOPBACK, "localhost", "::1"):
        return [Message("share.advice.no_network")]
    firewall = Message("share.advice.firewall", port=str(port))
    return [
        Message("share.advice.network"),
        firewall,
        *map(Message, ("share.advice.browser", "share.advice.guests")),
    ]


def listening(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no `port` it prefers the usual one, as a phone remembers its player by
    port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        # Windows refuses the ports that it has reserved as forbidden.
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise BadInput(Message("phone.bad_host", host=host)) from error
        if port is None:
            return listening(host, 0)
        cause = "busy_port" if error.errno == errno.EADDRINUSE else "forbidden_port"
        raise BadInput(Message(f"phone.{cause}", port=str(port))) from error
    except TypeError as error:
        raise BadInput(Message("phone.bad_host", host=host)) from error
