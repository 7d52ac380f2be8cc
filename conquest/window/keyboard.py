"""Where a key goes when no field has the focus."""

from conquest.window.app import TOOLBAR, App

_TURNS = {"q": -15, "e": 15, "shift+q": -1, "shift+e": 1}
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_NUDGE = 0.5
_FINE_NUDGE = 0.05


def press(app: App, key: str) -> None:
    if app.dialog:
        app.dialog.on_key(key)
    elif key == "escape":
        _escape(app)
    elif key in _TURNS:
        if not (app.drag and app.drag.turn(_TURNS[key])):
            app.tool.turn(_TURNS[key])
    elif not app.drag and not app.tool.on_key(key):
        _shortcut(app, key)


def _escape(app: App) -> None:
    if app.menu:
        app.menu = None
    elif app.drag:
        app.cancel_drag()
    else:
        app.tool.cancel()


def _shortcut(app: App, key: str) -> None:
    tools = {str(number): name for number, name in enumerate(TOOLBAR, 1)}
    if arrow := _ARROWS.get(key.removeprefix("shift+")):
        step = (_FINE_NUDGE if key.startswith("shift+") else _NUDGE) * (-1 if app.camera.view.flipped else 1)
        app.tool.nudge((arrow[0] * step, arrow[1] * step))
    elif key in tools:
        app.use(tools[key])
    elif action := next((action for action in app.actions.values() if key in action.keys), None):
        app.run(action.name)
