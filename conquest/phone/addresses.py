"""This computer's addresses, from the list of its interfaces. Nothing is sent anywhere to find them."""

import errno
import re
import socket
from ipaddress import IPv4Address

import ifaddr

from conquest.model import BadInput, Message

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
_EVERY = ("0.0.0.0", "::")
_VIRTUAL = re.compile(r"(?i)^(docker|br-|veth|virbr|u?tun|tap|wg|bridge)|virtual|vbox|vmnet|vpn|tailscale")


def local_addresses() -> list[str]:
    """Those on private networks, the likeliest to reach a phone first. A public one is never offered."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_private(IPv4Address(each.ip))
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def usual_host() -> str:
    return next(iter(local_addresses()), LOOPBACK)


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
    return [Message("share.advice.network"), firewall, Message("share.advice.guests")]


def listening(host: str, port: int | None) -> socket.socket:
    """With no `port`, the usual one if it is free, so that a phone remembers its player. Else any."""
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


def _is_private(address: IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified)
