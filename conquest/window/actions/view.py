"""The View menu, and the other switches that are remembered."""

from functools import partial

from conquest.model import Message, Value
from conquest.report import Tone
from conquest.widgets.controls import Button
from conquest.window.app import Action, App
from conquest.window.dialogs.help import HelpDialog
from conquest.window.dialogs.pick import Pick

_ZOOM = 1.4
_SCALES = (None, 0.8, 1.0, 1.25, 1.5, 2.0)


def _switch(name: str, menu: str, order: int, *keys: str) -> Action:
    """An entry that turns the preference of that name on and off."""

    def is_on(app: App) -> bool:
        return bool(getattr(app.preferences, name))

    def toggle(app: App) -> None:
        setattr(app.preferences, name, not is_on(app))
        app.preferences.store()

    return Action(name, toggle, menu, order, keys, checked=is_on, anywhere=True)


def _other_language(app: App) -> None:
    app.language = app.preferences.language = "ja" if app.language == "en" else "en"
    app.preferences.store()


def _choose_scale(app: App) -> None:
    def choose(scale: float | None) -> None:
        app.preferences.scale = scale
        app.preferences.store()
        if app.ui.display.shortfall(scale) > 1:
            app.tell(Message("view.scale_limited"), Tone.WARN)

    def option(scale: float | None) -> Button:
        label: Value = f"{scale:.0%}" if scale else Message("view.scale_auto")
        return Button(
            label, partial(choose, scale), tip="✓" * (scale == app.preferences.scale), id=f"scale.{scale}"
        )

    app.show(Pick(Message("view.scale_title"), [option(scale) for scale in _SCALES]))


ACTIONS = (
    Action(
        "zoom_in",
        lambda app: app.camera.zoom(_ZOOM),
        "view",
        0,
        ("=", "shift+=", "mod+=", "shift+;"),
        anywhere=True,
    ),
    Action("zoom_out", lambda app: app.camera.zoom(1 / _ZOOM), "view", 1, ("-", "mod+-"), anywhere=True),
    Action("fit", lambda app: app.camera.show(), "view", 2, ("0", "mod+0", "home"), anywhere=True),
    Action(
        "flip",
        lambda app: app.camera.flip(),
        "view",
        3,
        ("f",),
        checked=lambda app: app.camera.view.flipped,
        anywhere=True,
    ),
    _switch("grid", "view", 100, "g"),
    _switch("labels", "view", 101, "n"),
    _switch("scroll_pans", "view", 200),
    Action("scale", _choose_scale, "view", 201, anywhere=True),
    Action("help", lambda app: app.show(HelpDialog(app)), "view", 900, ("f1", "shift+/"), anywhere=True),
    _switch("snap_grid", "edit", 300),
    _switch("snap_angle", "edit", 301),
    _switch("snap_contact", "edit", 302),
    Action("language", _other_language, anywhere=True),
)
