"""Conquest Sandbox: rulings on terrain, sight and garrisons."""

import sys

from conquest.old_paths import OldPaths

sys.meta_path.append(OldPaths())
