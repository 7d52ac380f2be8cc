"""Where a bundle starts."""

import multiprocessing
import sys
from pathlib import Path


def launch(words: list[str]) -> int:
    """Files dropped on the icon are dropped on the window, as there may be no console to refuse one in."""
    from conquest.cli import main

    if not words or not all(Path(word).suffix and Path(word).exists() for word in words):
        return main(words)

    import pygame

    from conquest.model import BadInput
    from conquest.window.window import Window

    try:
        window = Window()
    except BadInput:  # No screen, which `main` knows how to say.
        return main(words)
    for word in words:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=word))
    window.run()
    return 0


if __name__ == "__main__":
    # The phones' workers are this same program, started again.
    multiprocessing.freeze_support()
    sys.exit(launch(sys.argv[1:]))
