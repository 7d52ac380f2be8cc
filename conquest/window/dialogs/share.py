"""The code to scan, who has scanned it, and what to try if nobody can. Opening it starts the server."""

from collections.abc import Sequence
from functools import partial

import pygame

from conquest.drawing import theme
from conquest.model import Message
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.window.app import App

_CODE = 270
_WAKE = pygame.event.custom_type()


class ShareDialog(Dialog):
    title = Message("share.title")
    width = 660

    def __init__(self, app: App) -> None:
        # Imported on use, to keep the start quick.
        from conquest.phone import addresses

        self._app, self._hosts, self._advice = app, addresses.local_addresses(), addresses.advice
        if app.server is None:
            self._listen(None)

    def body(self, column: Column) -> None:
        if (server := self._app.server) is None:
            return
        with column.split() as (left, right):
            _draw_code(left, [list(row) for row in server.code.matrix_iter()])
            right.text(Message("share.scan"), bold=True)
            right.note(Message("share.not_encrypted"))
            change_queue = server.change_queue
            right.checkbox(
                Message("share.view_only"), change_queue.state.view_only, change_queue.set_view_only
            )
            right.heading(Message("share.phones", count=len(server.players)))
            right.text(tuple(player.label for player in server.players) or Message("share.nobody"))
            for player in change_queue.state.accepted:
                right.text(Message("share.accepted", who=player.label), theme.GOOD)
        column.note(server.address, theme.TEXT)
        column.heading(Message("share.trouble"))
        for advice in self._advice(server.host, server.port):
            column.note(advice)
        if others := [host for host in self._hosts if host != server.host]:
            column.note(Message("share.other_hosts"))
            column.choice("share.host", {host: host for host in others}, "", self._listen, per_row=4)

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("share.stop"), self._stop), *super().buttons()]

    def _listen(self, host: str | None) -> None:
        from conquest.phone.change_queue import ChangeQueue
        from conquest.phone.server import Server

        app = self._app
        change_queue = ChangeQueue(
            app.home.open_table, partial(pygame.event.post, pygame.Event(_WAKE)), app.tell
        )
        change_queue.set_view_only(app.server is not None and app.server.change_queue.state.view_only)
        # If it cannot listen there, the old server and its code go on.
        server = Server(change_queue, host)
        app.stop_sharing()
        app.server = server

    def _stop(self) -> None:
        self._app.stop_sharing()
        self._app.tell(Message("share.closed"))
        self.close()


def _draw_code(column: Column, rows: list[list[int]]) -> None:
    """Each square is a whole number of pixels, or a camera may misread it."""
    pen, squares = column.pen, pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            squares.set_at((x, y), theme.BLACK if is_dark else theme.WHITE)
    image = pygame.transform.scale_by(squares, max(int(_CODE * pen.scale) // len(rows), 1))
    pen.image(image, column.take(image.height / pen.scale).center)
