import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.screens import running, virtual_screen

BOTTOM = """
import time, pygame
from conquest.widgets.display import Display
display = Display("Trial")
for _ in range(10):
    display.surface.fill(0), display.window.flip(), pygame.event.get(), time.sleep(0.05)
print(display.window.position[1] + display.window.size[1])
"""


@pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "openbox"))), reason="install xvfb and openbox")
def test_it_fits_a_small_screen_under_openbox(tmp_path):
    with virtual_screen("1366x768") as display:
        env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "HOME": str(tmp_path)}
        with running("openbox", "--startup", "echo ready", env=env, stdout=subprocess.PIPE) as manager:
            assert b"ready\n" in manager.stdout
            said = subprocess.check_output(
                [sys.executable, "-c", BOTTOM], env=env, cwd=Path(__file__).parents[2]
            )
    assert 700 < int(said.split()[-1]) <= 768
