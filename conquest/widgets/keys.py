"""Key presses as names such as `mod+shift+z`. `mod` is Cmd on macOS and Ctrl elsewhere."""

import string
import sys

import pygame

_ALIASES = {"enter": "return", "[+]": "=", "+": "=", "[-]": "-", "[0]": "0"}
_SHOWN = {"escape": "Esc", "return": "Enter", "=": "+", "left": "←", "right": "→", "up": "↑", "down": "↓"}
# The keys of a US keyboard, by their place.
_PLACES = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}


def has_mod(modifiers: int) -> bool:
    return bool(modifiers & (pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL))


def key_name(event: pygame.Event) -> str:
    name = _PLACES.get(event.scancode) if _is_foreign(event) else None
    name = name or pygame.key.name(event.key)
    held = "mod+" * has_mod(event.mod) + "shift+" * bool(event.mod & pygame.KMOD_SHIFT)
    return held + _ALIASES.get(name, name)


def _is_foreign(event: pygame.Event) -> bool:
    """Whether the key is of a layout such as Russian, whose users expect shortcuts where a US keyboard has
    them."""
    # Greek and Hebrew have punctuation in the place of Q.
    is_q = event.scancode == pygame.KSCAN_Q and event.key in (pygame.K_SEMICOLON, pygame.K_SLASH)
    return is_q or event.key == pygame.K_UNKNOWN or 127 < event.key <= sys.maxunicode


def key_label(name: str) -> str:
    """A key name as a menu shows it."""
    shown = _SHOWN | {"mod": "Cmd" if sys.platform == "darwin" else "Ctrl"}
    return "+".join(shown.get(part, part.capitalize()) for part in name.split("+"))
