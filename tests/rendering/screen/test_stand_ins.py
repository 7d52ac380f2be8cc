import pygame

from conquest.drawing.theme import STANDS
from conquest.drawing.view import View
from conquest.rendering.scene import CROWD, scene
from conquest.rendering.screen.canvas import Canvas
from tests.tables import regiment, table

VIEW = View((720, 480), (36, 24), 10)


def ranks(count):
    return table(*(regiment(f"r{n}", (2 + n % 25 * 2.8, 3 + n // 25 * 2), stands=1) for n in range(count)))


def frames(canvas, shown):
    """Until it has nothing left to polish."""
    found = []
    while not found or (canvas.unfinished and len(found) < 20):
        found.append(pygame.Surface(VIEW.size))
        canvas.draw(found[-1], shown, VIEW, "en", labels=False)
    return found


def test_in_a_hurry_every_frame_has_every_regiment_and_the_last_is_the_proper_picture():
    first, *_, last = frames(Canvas(is_interactive=True), ranks(100))
    (proper,) = frames(Canvas(), ranks(100))
    assert first.get_at(VIEW.to_pixel((2 + 24 * 2.8, 8.5)))[:3] == STANDS["red"][0][:3]
    assert pygame.image.tobytes(last, "RGB") == pygame.image.tobytes(proper, "RGB")


def test_a_crowd_is_plain_and_unnamed_until_it_is_zoomed_in_on():
    crowd = ranks(CROWD + 1)
    (only,) = frames(Canvas(is_interactive=True), crowd)
    assert only.get_at(VIEW.to_pixel((2, 2)))[:3] == STANDS["red"][0][:3]

    def names(view):
        return [each for each in scene(crowd, view, "en").labels if each.label.part_of]

    assert not names(VIEW) and names(View(VIEW.size, (2, 2), 40))
