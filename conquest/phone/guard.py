"""Who is let in, how often, and with how much."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence

from aiohttp import web

from conquest.model import Message
from conquest.phone.requests import Player, Refused

MOST_PHONES = 12
MOST_CONNECTIONS = 128
MOST_BYTES = 64 * 1024
# From one address.
REQUESTS_A_SECOND = 50
BURST = 150
# A phone that is awake asks more often than this.
GONE_AFTER = 25.0

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'; require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """`on_players` is called when a phone comes, goes or changes its player."""

    def __init__(self, names: Sequence[str], port: int, on_players: Callable[[], object]) -> None:
        self.secret = secrets.token_urlsafe(16)
        self.players: tuple[Player, ...] = ()
        self._hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
        self._on_players = on_players
        self._heard: dict[str, tuple[Player, float]] = {}
        self._allowances: dict[str | None, tuple[float, float]] = {}

    def check(self, request: web.Request) -> None:
        """Host stops a web site that points its own name here, and Origin one that posts here."""
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise Refused(403, Message("phone.refused.elsewhere"))
        given = request.path.removeprefix("/").partition("/")[0]
        if not (given.isascii() and secrets.compare_digest(given, self.secret)):
            raise Refused(403, Message("phone.refused.secret"))
        self._spend(request.remote)

    def admit(self, player: Player) -> None:
        self.forget_the_gone()
        if player.phone not in self._heard and len(self._heard) >= MOST_PHONES:
            raise Refused(503, Message("phone.refused.full", most=MOST_PHONES))
        self._heard[player.phone] = player, time.monotonic()
        self._count()

    def forget_the_gone(self) -> None:
        since = time.monotonic() - GONE_AFTER
        self._heard = {phone: heard for phone, heard in self._heard.items() if heard[1] > since}
        self._allowances = {address: each for address, each in self._allowances.items() if each[1] > since}
        self._count()

    def _count(self) -> None:
        players = tuple(player for player, _ in self._heard.values())
        if players != self.players:
            self.players = players
            self._on_players()

    def _spend(self, address: str | None) -> None:
        now = time.monotonic()
        left, then = self._allowances.get(address, (BURST, now))
        left = min(left + (now - then) * REQUESTS_A_SECOND, BURST)
        if left < 1:
            raise Refused(429, Message("phone.refused.too_fast"))
        self._allowances[address] = left - 1, now


async def body_of(request: web.Request, most: int, seconds: float, too_big: Message) -> bytes:
    """One that says that it is too long is refused unread."""
    if (request.content_length or 0) > most:
        raise Refused(413, too_big)
    try:
        async with asyncio.timeout(seconds):
            return await request.clone(client_max_size=most).read()
    except web.HTTPRequestEntityTooLarge:
        raise Refused(413, too_big) from None


class HangUp(asyncio.Protocol):
    """Closes at once a connection that is past the limit."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()
