"""The server's side of photographs: one is worked on at a time, which leaves a worker free for taps."""

import asyncio
import hashlib
from dataclasses import replace

from aiohttp import web

from conquest.model import BadInput, Battlefield, Message, Photo
from conquest.phone import photos
from conquest.phone.change_queue import State
from conquest.phone.guard import body_of
from conquest.phone.requests import FingerPress, Gesture, Located, Marked, Refused
from conquest.phone.workers import Workers

MOST_MEGABYTES = 25
# The most photos stored in one share, so that phones cannot fill the disk.
MOST_STORED = 200
_UPLOAD_SECONDS = 45
# A phone has little memory for images.
_CLOSE_UPS_SHOWN = 3


def shown(table: Battlefield) -> dict[str, Photo]:
    """The photos to show, from the bottom up, keyed by a name that changes if the photo or its place does."""
    chosen = (table.photo, *table.close_ups[-_CLOSE_UPS_SHOWN:]) if table.photo else ()
    return {
        hashlib.sha256(repr((replace(photo, opacity=1), table.size)).encode()).hexdigest()[:16]: photo
        for photo in chosen
    }


class Uploads:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._receiving, self._straightening = asyncio.Lock(), asyncio.Lock()
        self._underlays: dict[str, tuple[bytes, str]] = {}
        self._stored_count = 0

    async def receive(self, request: web.Request, table: Battlefield, marked: Marked | None) -> Located:
        if (by := marked or table.photo) is None:
            raise BadInput(Message("phone.photo.no_reference"))
        if self._stored_count >= MOST_STORED:
            raise Refused(429, Message("phone.photo.too_many", most=MOST_STORED))
        if self._receiving.locked():
            raise Refused(429, Message("phone.photo.one_at_a_time"))
        await self._receiving.acquire()
        try:
            too_big = Message("phone.photo.too_big", limit=MOST_MEGABYTES)
            upload = await body_of(request, MOST_MEGABYTES * 2**20, _UPLOAD_SECONDS, too_big)
        except BaseException:
            self._receiving.release()
            raise
        # A task of its own, so that a phone cannot free its turn, or go uncounted, by hanging up.
        locating = asyncio.create_task(self._workers.run(photos.located, by, table.size, upload))
        locating.add_done_callback(self._located)
        return Located(await asyncio.shield(locating), None if marked else table.photo)

    def _located(self, locating: asyncio.Task[Photo]) -> None:
        self._stored_count += not locating.cancelled() and locating.exception() is None
        self._receiving.release()

    async def underlay(self, table: Battlefield, name: str) -> web.Response:
        if name not in (wanted := shown(table)):
            raise web.HTTPNotFound
        async with self._straightening:
            self._underlays = {key: each for key, each in self._underlays.items() if key in wanted}
            if name not in self._underlays:
                self._underlays[name] = await self._workers.run(photos.underlay, wanted[name], table.size)
            jpeg, placement = self._underlays[name]
        return web.Response(body=jpeg, content_type="image/jpeg", headers={"Placement": placement})

    async def error_of(self, state: State, gesture: Gesture) -> float:
        under = tuple(shown(state.table).values())
        if not under or isinstance(gesture, FingerPress):
            return 0.0
        return await self._workers.run(photos.placing_error, state.packed, under, gesture)
