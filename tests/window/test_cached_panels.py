"""What the window keeps between frames is what it would draw afresh."""

import pygame

from tests.tables import regiment, table


def shown(window):
    ui = window.app.ui
    regions = [(each.id, tuple(each.rect), each.tip, bool(each.on_click)) for each in ui.regions]
    return pygame.image.tobytes(ui.pen.surface, "RGB"), regions, list(ui.pen.written)


def test_kept_panels_follow_every_change(drive, monkeypatch):
    monkeypatch.setattr("conquest.widgets.ui._TIP_DELAY", 1000)
    window = drive(table(regiment("bows", (20, 12))), size=(1280, 680))
    app = window.app
    steps = [
        lambda: window.move("palette.forest"),
        lambda: window.move("palette.hill"),
        lambda: window.click("palette.side.blue"),
        lambda: window.drag("palette.forest", (40, 24)),
        lambda: window.click("bar.undo"),
        lambda: window.use("sight"),
        lambda: window.click("menu.file"),
        lambda: window.key("escape"),
        lambda: window.click("bar.language"),
        lambda: setattr(app.workspace, "allowed_tools", ("sight",)),
        lambda: setattr(window.window.display.window, "size", (1400, 700)),
        lambda: setattr(app, "presets", type(app.presets)({})),
        lambda: setattr(app.workspace, "sidebar", lambda column: column.text(str(app.table.round))),
        lambda: window.click("status.next_round"),
    ]
    for step in steps:
        step()
        app.toast = None
        window.step()
        kept = shown(window)
        app.ui._cache.clear()
        window.step()
        assert shown(window) == kept


def test_a_kept_palette_makes_new_ids(drive):
    window = drive(table())
    for x in (20, 40):
        window.drag("palette.forest", (x, 24))
    assert len(window.table.terrain) == 2
