"""The card: a regiment's own values and what it sees, before any action is chosen."""

from functools import partial

from conquest.drawing.primitives import Picture
from conquest.game.turns.playing import active_regiment
from conquest.model import Message, Regiment, Value
from conquest.model.objectives import MarkerStand
from conquest.play import card
from conquest.play.offers import first_action
from conquest.play.picking import regiment_at
from conquest.rulings.answering import Detail, answer
from conquest.rulings.base.picture import chosen, front_arc
from conquest.rulings.sight.picture import shading
from conquest.rulings.sight.question import Sight
from conquest.rulings.volley.shooters import can_shoot
from conquest.widgets.column import Column
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tools.arrange.character_form import draw_characters
from conquest.window.tools.arrange.profile_form import draw_special_rules
from conquest.window.tools.common.card import ask_guess, draw_presses, draw_stats, set_values
from conquest.window.tools.common.pair_tool import PairTool
from conquest.window.tools.home import draw_home

# The pair whose line of sight is on the first screen.
_EXAMPLE = Sight("crossbowmen", "giant")


class CardTool(PairTool):
    def __init__(self, app: App) -> None:
        super().__init__(app, Sight)
        self.name = "card"

    def question(self) -> None:
        return None

    def start(self) -> None:
        """It chooses nobody by itself."""

    def hint(self) -> Value:
        if self.app.in_game and self.app.workspace.mode == "play":
            return Message("tool.card.hint.game")
        return Message("tool.card.hint.actor" if self.viewer else "tool.card.hint")

    def panel(self, column: Column) -> None:
        app = self.app
        if (regiment := app.actor) is None:
            draw_home(app, column)
            return
        change = partial(set_values, app, regiment)
        draw_stats(column, card.regiment_stats(app.table, regiment), change)
        ask_guess(app, column, regiment, "march")
        ask_guess(app, column, regiment, "size")
        if not app.in_game or column.details(Message("game.by_hand")):
            draw_presses(app, column, card.casualty_presses(app.table, regiment) if app.at_home else ())
            draw_presses(app, column, card.gain_presses(app.table, regiment))
        draw_characters(app, column, regiment)
        draw_special_rules(app, column, regiment)

    def picture(self) -> Picture:
        table, viewer, background = self.app.table, self.viewer, self.app.background
        if viewer is None:
            if self.app.workspace.mode or not table.things.keys() >= set(_EXAMPLE.regiments):
                return []
            example = background.latest((self, "example"), answer, table, _EXAMPLE, Detail.VERDICT)
            return example.picture if example else []
        seen = (
            background.latest((self, "area", viewer.id), shading, table, viewer.id, table.type_size.infantry)
            or []
        )
        if lines := self.glances():
            return [*seen, *lines[0].answer.picture]
        return [*seen, *front_arc(table, viewer), *chosen(table, viewer)]

    def take_up(self, regiment: Regiment) -> None:
        self.choose(regiment.id)
        self.app.select(regiment.id)
        self.app.use(first_action(self.app.table, regiment, self.app.workspace.mode) or self.name)

    def aim_at(self, enemy: Regiment) -> None:
        super().aim_at(enemy)
        attack = "volley" if self.viewer and can_shoot(self.viewer) else "charge"
        self.app.use(attack if isinstance(enemy, MarkerStand) else "sight")

    def on_press(self, pointer: Pointer) -> Drag | None:
        """In a game, dragging the regiment whose turn it is plans its March."""
        app, held = self.app, regiment_at(self.app.table, pointer.at, pointer.reach / 2)
        if not (app.in_game and app.workspace.mode == "play" and held and held is active_regiment(app.table)):
            return super().on_press(pointer)
        self.choose(held.id)
        app.use("march_out" if held.garrison else "move")
        return app.tool.on_press(pointer)

    def on_nobody(self) -> None:
        self.choose(None)

    def is_second_click(self, clicked: Regiment) -> bool:
        return False

    def cancel(self) -> None:
        self.choose(None)
        self.app.select()
