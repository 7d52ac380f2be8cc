"""Key presses as names such as `mod+shift+z`. `mod` is Cmd on macOS and Ctrl elsewhere."""

import sys

import pygame

_ALIASES = {"enter": "return", "[+]": "=", "+": "=", "[-]": "-", "[0]": "0"}
_SHOWN = {"escape": "Esc", "return": "Enter", "=": "+", "left": "←", "right": "→", "up": "↑", "down": "↓"}


def has_mod(modifiers: int) -> bool:
    return bool(modifiers & (pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL))


def key_name(event: pygame.Event) -> str:
    name = pygame.key.name(event.key)
    held = "mod+" * has_mod(event.mod) + "shift+" * bool(event.mod & pygame.KMOD_SHIFT)
    return held + _ALIASES.get(name, name)


def key_label(name: str) -> str:
    """A key name as a menu shows it."""
    shown = _SHOWN | {"mod": "Cmd" if sys.platform == "darwin" else "Ctrl"}
    return "+".join(shown.get(part, part.capitalize()) for part in name.split("+"))
