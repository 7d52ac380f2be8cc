"""What the server answers. Every address begins with the secret."""

import asyncio
import html
import logging
from contextlib import suppress
from importlib.resources import files
from typing import TypeVar

import shapely
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from conquest.i18n.catalogue import catalogue, say
from conquest.model import BadInput, Language, Message, Value
from conquest.phone.change_queue import ChangeQueue, Done
from conquest.phone.frames import deed_of, frame_json
from conquest.phone.guard import HEADERS, MOST_BYTES, Guard, body_of
from conquest.phone.requests import (
    Accept,
    ChangeRequest,
    Decided,
    FrameRequest,
    PhoneChange,
    PhotoRequest,
    Player,
    Refused,
    Request,
    Undo,
    WatchRequest,
)
from conquest.phone.uploads import Uploads, shown
from conquest.phone.workers import Workers
from conquest.rulings.base.data import Data

_R = TypeVar("_R", bound=Request)
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
# The page's own texts, and those that it shares with the window.
_WORDS = (
    *("page.", "side.", "mode.", "edges.", "tape.edge."),
    *("report.all", "report.limits", "button.cancel", "points.back", "photo.straighten"),
)
# The longest wait of a long poll. The page takes a longer silence for a lost link.
_WATCH_SECONDS = 2
_REFUSAL_PAGE = (
    '<!doctype html><html lang="{language}"><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="color-scheme" content="dark light"><title>Conquest Sandbox</title>'
    "<h1>Conquest Sandbox</h1><p>{text}</p>"
)
_SECONDS = 10


class Routes:
    def __init__(self, change_queue: ChangeQueue, guard: Guard, workers: Workers) -> None:
        self._change_queue, self._guard, self._workers = change_queue, guard, workers
        self._uploads, self._changed = Uploads(workers), asyncio.Event()
        self._changing = asyncio.Lock()
        # Read now, so that no request ever names a file.
        self._page = {file.name: file.read_bytes() for file in (files(__package__) / "page").iterdir()}

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._guarded])
        application.add_routes(
            [
                web.get("/{secret}", self._to_page),
                web.get("/{secret}/words/{language:en|ja}", self._words),
                web.post("/{secret}/watch", self._watch),
                web.post("/{secret}/frame", self._frame),
                web.post("/{secret}/change", self._change),
                web.post("/{secret}/photo", self._photo),
                web.get("/{secret}/underlay/{name}", self._underlay),
                web.get("/{secret}/{name:[a-z.]*}", self._file),
            ]
        )
        return application

    def state_changed(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    @web.middleware
    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._guard.check(request)
            response = await handler(request)
        except Refused as refusal:
            response = _refusal(request, refusal.status, refusal.message)
        except BadInput as error:
            response = _refusal(request, 422, error.messages[0])
        except ValidationError:
            response = _refusal(request, 400, Message("phone.refused.unreadable"))
        except web.HTTPException as error:
            response = _refusal(request, error.status, Message("phone.refused.unreadable"))
        except (TimeoutError, ConnectionError):
            response = _refusal(request, 504, Message("phone.refused.too_slow"))
        except Exception:
            logging.getLogger("conquest").exception("Unexpected error in a phone's request")
            response = _refusal(request, 500, Message("phone.refused.crash"))
        response.headers.update(HEADERS)
        return response

    async def _to_page(self, request: web.Request) -> web.Response:
        return web.Response(status=307, headers={"Location": f"/{self._guard.secret}/"})

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        kind = _TYPES.get(name.rpartition(".")[2])
        if name not in self._page or kind is None:
            raise web.HTTPNotFound
        return web.Response(body=self._page[name], content_type=kind, charset="utf-8")

    async def _words(self, request: web.Request) -> web.Response:
        language: Language = "ja" if request.match_info["language"] == "ja" else "en"
        return web.json_response(
            {key: texts[language] for key, texts in catalogue().items() if key.startswith(_WORDS)}
        )

    async def _watch(self, request: web.Request) -> web.Response:
        """A long poll. Nothing is kept for a phone, so one that wakes up just asks again."""
        sent = await self._read(request, WatchRequest)
        if sent.watch.seen == self._change_queue.state.version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _WATCH_SECONDS)
        return web.json_response(self._state_data(sent.player, sent.language))

    async def _frame(self, request: web.Request) -> web.Response:
        sent, state = await self._read(request, FrameRequest), self._change_queue.state
        body = await self._workers.run(
            frame_json, state.packed, state.revision, sent.frame, sent.player.side, sent.language
        )
        return web.Response(body=body, content_type="application/json")

    async def _change(self, request: web.Request) -> web.Response:
        sent = await self._read(request, ChangeRequest)
        if isinstance(asked := sent.change, Undo | Accept):
            return web.json_response({"remarks": await self._carried_out(sent, asked)})
        self._change_queue.check_may_change()
        # One at a time, so that each is worked out on the table that the last one left.
        async with self._changing:
            state = self._change_queue.state
            error = await self._uploads.error_of(state, asked)
            deed = await self._workers.run(deed_of, state.packed, asked, error, sent.player.side)
            remarks = await self._carried_out(sent, Decided(deed, asked.revision, state.table.game))
        return web.json_response({"remarks": remarks, "subject": next(iter(deed.touches), None)})

    async def _photo(self, request: web.Request) -> web.Response:
        """The body is the photo, so who sent it is in the query."""
        sent = PhotoRequest.model_validate_json(request.query.get("from", ""))
        self._guard.admit(sent.player)
        self._change_queue.check_may_change()
        table = self._change_queue.state.table
        located = await self._uploads.receive(request, table, sent.marked)
        bounds = (shapely.MultiPoint(located.photo.part) or table.area).bounds
        return web.json_response({"remarks": await self._carried_out(sent, located), "bounds": bounds})

    async def _underlay(self, request: web.Request) -> web.Response:
        return await self._uploads.underlay(self._change_queue.state.table, request.match_info["name"])

    async def _carried_out(self, sent: Request, change: PhoneChange) -> list[str]:
        asked = asyncio.wrap_future(self._change_queue.ask(sent.player, change))
        remarks = await asyncio.wait_for(asked, _SECONDS)
        return [say(remark, sent.language) for remark in remarks]

    async def _read(self, request: web.Request, kind: type[_R]) -> _R:
        body = await body_of(request, MOST_BYTES, _SECONDS, Message("phone.refused.unreadable"))
        sent = kind.model_validate_json(body)
        self._guard.admit(sent.player)
        return sent

    def _state_data(self, player: Player, language: Language) -> Data:
        def own(deed: Done | None) -> str | None:
            return say(deed.words, language) if deed and deed.player.is_same(player) else None

        state = self._change_queue.state
        return {
            "version": state.version,
            "revision": state.revision,
            "name": say(state.table.name or Message("editor.untitled"), language),
            "size": state.table.size,
            "view_only": state.view_only,
            "news": say(state.news, language),
            "undo": own(state.undo),
            "redo": own(state.redo),
            "photos": [
                {"name": name, "opacity": photo.opacity} for name, photo in shown(state.table).items()
            ],
            "accepted": [{"side": other.side, "name": other.name} for other in state.accepted],
        }


def _refusal(request: web.Request, status: int, cause: Value) -> web.Response:
    """Plain text for the page's own requests, and a small page for a browser that has opened the address."""
    language: Language = "ja" if request.headers.get("Accept-Language", "").lower().startswith("ja") else "en"
    text = say(cause, language)
    if "text/html" not in request.headers.get("Accept", ""):
        return web.Response(status=status, text=text)
    page = _REFUSAL_PAGE.format(language=language, text=html.escape(text))
    return web.Response(status=status, text=page, content_type="text/html")
