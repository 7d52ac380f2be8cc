"""Korsar's window and its loop."""

import pygame
from pygame import FRect

from conquest.drawing import theme
from conquest.files.user.preferences import Preferences
from conquest.i18n.system import system_language
from conquest.model import BadInput, Language, Message
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.dialog import Dialog, Notice
from conquest.widgets.display import Display
from conquest.widgets.keys import key_name
from conquest.widgets.loop import favour_the_window, next_events
from conquest.widgets.ui import Ui
from korsar.match import Match, resume
from korsar.table import hand, margins, sea
from korsar.table.art import card_image
from korsar.table.dialogs import Rules, Score, Setup
from korsar.table.play import Play

_TOP = 50
_PLAYERS = 220
_LOG = 260
_POLL = 0.05


class Window:
    def __init__(self, language: Language | None = None) -> None:
        self._preferences = Preferences.load()
        self.language: Language = language or self._preferences.language or system_language()
        self.display = Display("Korsar", self._preferences.window)
        self.display.window.set_icon(card_image(None, 48))
        self.ui = Ui(self.display)
        self.running = True
        self.play: Play | None = None
        self.dialog: Dialog | None = None
        self._scored = False
        try:
            match = resume()
        except BadInput as error:
            self.dialog = Notice(Message("problem.title"), *error.messages)
            return
        self.play = Play(match) if match else None
        if match is None or match.state.is_terminal():
            self._set_up()
        self._scored = match is not None and match.state.is_terminal()

    def run(self) -> None:
        favour_the_window()
        self.step([])
        while self.running:
            self.step(next_events(self.ui.wake_at))
        self.display.close()

    def step(self, events: list[pygame.Event]) -> None:
        for event in events:
            self._handle(event)
            if event.type == pygame.MOUSEBUTTONUP:
                self._draw()
        is_busy = bool(self.play and not self.dialog and self.play.tick())
        if self.play and self.play.state.is_terminal() and not self._scored:
            self._show_score()
        self._draw()
        self.display.window.flip()
        if is_busy:
            self.ui.wake_in(_POLL)

    def _handle(self, event: pygame.Event) -> None:
        self.ui.track(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif not self.ui.handle(event) and event.type == pygame.KEYDOWN:
            if self.dialog:
                self.dialog.on_key(key_name(event))
            elif self.play and key_name(event) == "escape":
                self.play.pick(None)
        if self.dialog and self.dialog.closed:
            self.dialog = None

    def _draw(self) -> None:
        ui, play = self.ui, self.play
        ui.begin(ui.new_pen(self.language, self._preferences.scale))
        width, height = ui.pen.bounds.size
        ui.pen.box(ui.pen.bounds, theme.BACKDROP)
        if play:
            foot = FRect(_PLAYERS, height - hand.height(play), width - _PLAYERS, hand.height(play))
            margins.draw_players(ui, play, FRect(0, _TOP, _PLAYERS, height - _TOP))
            margins.draw_log(ui, play, FRect(width - _LOG, _TOP, _LOG, foot.top - _TOP))
            sea.draw(ui, play, FRect(_PLAYERS, _TOP, foot.width - _LOG, foot.top - _TOP))
            hand.draw(ui, play, foot)
        self._draw_bar(FRect(0, 0, width, _TOP))
        if self.dialog:
            self.dialog.draw(ui)
        ui.end()

    def _draw_bar(self, rect: FRect) -> None:
        pen, play = self.ui.pen, self.play
        pen.box(rect, theme.BAR)
        pen.text(Message("korsar.title"), rect.inflate(-32, 0), size=18, bold=True)
        buttons = [
            Button(Message("action.language"), self._other_language),
            Button(Message("korsar.rules"), lambda: setattr(self, "dialog", Rules())),
            Button(Message("korsar.new"), self._set_up),
        ]
        if play and play.state.is_terminal():
            buttons.append(Button(Message("korsar.score"), self._show_score))
        elif play:
            buttons.append(
                Button(Message("korsar.brisk"), lambda: setattr(play, "brisk", not play.brisk), play.brisk)
            )
        right = rect.right - 12
        for button in buttons:
            width = pen.width(button.label, bold=True) + 28
            draw_button(self.ui, FRect(right - width, rect.y + 9, width, rect.height - 18), button)
            right -= width + 6

    def _set_up(self) -> None:
        self.dialog = Setup(self.play.match if self.play else None, self._start)

    def _start(self, match: Match) -> None:
        self.play, self._scored = Play(match), False
        self.play.keep()

    def _show_score(self) -> None:
        if self.play:
            self.dialog, self._scored = Score(self.play.state, self._set_up), True

    def _other_language(self) -> None:
        self.language = self._preferences.language = "ja" if self.language == "en" else "en"
        self._preferences.store()
