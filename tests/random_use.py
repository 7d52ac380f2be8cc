"""Seeded clicks, drags and keys, as from a user who tries everything."""

import pygame

KEYS = [
    *("q", "e", "shift+q", "up", "left", "shift+down", "escape", "escape", "return", "delete", "tab"),
    *"lfg0=-112345678",
    *(f"mod+{key}" for key in ("z", "shift+z", *"cxvda")),
]
TEXTS = ["3", "0", "-1", "60", "7.25", "1000", "１２", "50mm", "{x}", "<b>", "森", " "]
AWKWARD = [
    *("\u200b", "\u200d", "\xad", "\ufe0f", "\ufeff", "\u0301", "\u202eabc", "a\xa0b", "\x1b[2J", "a\nb"),
    *("Łukasz", "김민준", "عمر", "👨\u200d👩\u200d👧", "“q” #2", "ー１２。５", "1e999", "W" * 600),
]
# These leave the table, and with it its history, touch files outside the test's folder, or serve phones.
AVOIDED = (
    "action.share",
    "action.quit",
    "action.new",
    "action.examples",
    "action.recent",
    "chooser.",
    "unsaved.",
)


def place(window, dice):
    """A pixel of the table, more often than not on something."""
    things = list(window.table.things.values())
    if things and dice.random() < 0.7:
        x, y = window.table.outline(dice.choice(things)).representative_point().coords[0]
        return window.pixel((x + dice.uniform(-2, 2), y + dice.uniform(-2, 2)))
    return window.pixel((dice.uniform(-3, 75), dice.uniform(-3, 51)))


def widget(window, dice):
    """A pixel of something that answers a click."""
    ui = window.app.ui
    regions = ui.regions
    for cover in ("dialog.veil", "menu.veil"):
        if found := ui.find(cover):
            regions = regions[ui.regions.index(found) :] if found in regions else regions
    live = [
        region
        for region in regions
        if (region.on_click or region.on_press or region.field or region.on_slide)
        and region.holds(region.rect.center)
    ]
    return ui.pen.pixels(dice.choice(live).rect).center


def gesture(window, start, end=None, button=1):
    window.post(pygame.MOUSEMOTION, pos=start)
    if (region := window.app.ui.hit()) and region.id.startswith(AVOIDED):
        return
    window.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
    if end:
        window.post(pygame.MOUSEMOTION, pos=end)
    window.post(pygame.MOUSEBUTTONUP, pos=end or start, button=button)


def write(window, dice):
    window.type(dice.choice(dice.choice([TEXTS, AWKWARD])))
    # A frame may have ended a long search, and taken the field away.
    if not window.app.ui.focus or window.app.ui.focus.id.startswith(AVOIDED):
        window.key("escape")
    elif dice.random() < 0.2:
        window.compose("やりへい" * dice.randint(1, 4))
        gesture(window, place(window, dice))
        window.compose("")
    else:
        for _ in range(dice.randrange(3)):
            window.key(dice.choice(["left", "home", "shift+left", "backspace", "delete", "mod+a", "mod+x"]))
        window.key("return")


def zoom(window, dice, notches):
    """Returns the zoom, which stays for the next few acts."""
    for _ in range(3):
        window.key("escape")
    window.app.toast = None
    window.key("0")
    window.post(pygame.MOUSEMOTION, pos=place(window, dice))
    if getattr(window.app.ui.hit(), "id", "") != "table":
        window.move("table")
    # An earlier act may have set the bare wheel to pan.
    with window.holding("mod"):
        for _ in range(4):
            window.wheel(notches // 4)
    return window.app.camera.view.zoom


def act(window, dice):
    roll = dice.random()
    if window.app.ui.focus and roll < 0.8:
        write(window, dice)
    elif roll < 0.4 or (roll < 0.8 and (window.app.dialog or window.app.menu)):
        gesture(window, widget(window, dice), place(window, dice) if dice.random() < 0.15 else None)
    elif roll < 0.55:
        gesture(window, place(window, dice))
    elif roll < 0.72:
        with window.holding(*dice.choice([(), (), (), ("shift",), ("alt",)])):
            gesture(window, place(window, dice), place(window, dice), dice.choice([1] * 12 + [3]))
    elif roll < 0.76:
        window.wheel(dice.choice([-3, -1, -0.4, 0.7, 1, 2]), dice.choice([0, 0, 0.2, -2]))
    elif window.has("chooser.name") or window.has("unsaved.discard"):
        window.key("escape")
    else:
        window.key(dice.choice(KEYS))
