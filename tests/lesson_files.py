"""The teacher's lesson that the manual shows."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs" / "reference" / "lessons.md").read_text("utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1]


def write_lesson(folder, *changes):
    """The example as a file, with each (old, new) replaced."""
    text = EXAMPLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / "my-lesson.yaml"
    path.write_text(text, "utf-8")
    return path
