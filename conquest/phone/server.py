"""The server's life: it listens from when it is made until `close`, in a thread of its own."""

import asyncio
import logging
import threading

import segno
from aiohttp import web

from conquest.phone import guard
from conquest.phone.addresses import listening, listening_anywhere, names_of
from conquest.phone.change_queue import ChangeQueue
from conquest.phone.requests import Player
from conquest.phone.routes import Routes
from conquest.phone.workers import Workers

_IDLE_SECONDS = 15
_SWEEP_SECONDS = 5
_CLOSING_SECONDS = 10
# aiohttp would print a traceback for each request that is not HTTP.
_QUIET = logging.Logger("conquest.phone", logging.CRITICAL)


class Server:
    """With no `host`, it takes the first of this computer's addresses that it can listen on."""

    def __init__(self, change_queue: ChangeQueue, host: str | None = None, port: int | None = None) -> None:
        host, self._socket = (host, listening(host, port)) if host else listening_anywhere(port)
        self.change_queue, self.host = change_queue, host
        self.port: int = self._socket.getsockname()[1]
        names = names_of(host)
        self._guard = guard.Guard(names, self.port, change_queue.wake)
        self.address = f"http://{names[0]}:{self.port}/{self._guard.secret}/"
        # LINE's scanner would otherwise open it in a browser of its own, which forgets the player.
        self.code = segno.make(f"{self.address}?openExternalBrowser=1", error="m", micro=False)
        self._workers = Workers()
        self._routes = Routes(change_queue, self._guard, self._workers)
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        change_queue.on_state = lambda: self._loop.call_soon_threadsafe(self._routes.state_changed)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def players(self) -> tuple[Player, ...]:
        return self._guard.players

    def close(self) -> None:
        """Afterwards the port is closed, and the workers are gone."""
        if self._thread.is_alive():
            self.change_queue.on_state = lambda: None
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            try:
                runner.run(self._serve())
            finally:
                self._workers.close()

    async def _serve(self) -> None:
        runner = web.AppRunner(
            self._routes.application(),
            access_log=None,
            logger=_QUIET,
            auto_decompress=False,
            handler_cancellation=True,
            keepalive_timeout=_IDLE_SECONDS,
            shutdown_timeout=0.05,
        )
        await runner.setup()

        def connect() -> asyncio.BaseProtocol:
            assert runner.server
            has_room = len(runner.server.connections) < guard.MOST_CONNECTIONS
            return runner.server() if has_room else guard.HangUp()

        listener = await self._loop.create_server(connect, sock=self._socket, backlog=32)
        sweeping = asyncio.create_task(self._sweep())
        await self._stopping.wait()
        sweeping.cancel()
        listener.close()
        await runner.cleanup()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            self._guard.forget_the_gone()
