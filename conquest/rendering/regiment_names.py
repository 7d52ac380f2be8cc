"""Each regiment's name, upright on its own stands, in the fullest form that fits there."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache

import shapely

from conquest.drawing.primitives import Label
from conquest.drawing.theme import GRASS, INK, STANDS, WARN, mixed
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Formation, Language, Regiment
from conquest.rendering.label_boxes import Box
from conquest.rendering.labels import PlacedLabel
from conquest.rendering.lettering import width_of
from conquest.rendering.reserves import reserves

# In points: the sizes of text that are tried, and the least width of a regiment that is named at all.
_SIZES = (13, 12, 11, 10)
_SMALLEST_NAMED = 9
_LEADING = 1.12
_NUMBERED = re.compile(r"(.*?)[\s(（#]*(\d*)[)）]?", re.DOTALL)
# A lone の parts words too, as in 塔の衛兵.
_SPACES = re.compile(r"[\s・_-]+|(?<![ぁ-ん])の(?![ぁ-ん])")


def regiment_names(
    table: Battlefield, view: View, language: Language, dimmed: Collection[str] = ()
) -> tuple[list[PlacedLabel], set[str]]:
    """The names and wound figures, and the ids of the regiments whose names had to be shortened."""
    waiting = reserves(table)
    regiments = (*table.regiments, *(table.waiting[id_].regiment for id_ in waiting))
    brief = initials(tuple((regiment.side, regiment.label.of(language)) for regiment in regiments))
    labels: list[PlacedLabel] = []
    shortened, surface = set(), Box(0, 0, *view.size).grown(200)
    for regiment, least in zip(regiments, brief, strict=True):
        at, room = _room(table, regiment, waiting.get(regiment.id), view)
        if max(room[:2]) < _SMALLEST_NAMED * view.scale or not surface.meets(Box(*view.to_pixel(at), 1, 1)):
            shortened.add(regiment.id)
            continue
        name = regiment.label.of(language)
        lines, pixels = _fitted(name, least, room, view.scale)
        if _SPACES.sub("", "".join(lines)) != _SPACES.sub("", name):
            shortened.add(regiment.id)
        labels += _lettered(regiment, lines, pixels, at, view, regiment.id in dimmed)
        if regiment.wounded:
            labels.append(_wounds(table, regiment, view))
    return labels, shortened


@lru_cache(maxsize=8)
def initials(names: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    """For each side and name, a few letters that no other name of that side has."""
    lengths = dict.fromkeys(names, 1)
    for _ in range(4):
        brief = {key: (key[0], _initials(key[1], length)) for key, length in lengths.items()}
        counts = Counter(brief.values())
        lengths = {key: length + (counts[brief[key]] > 1) for key, length in lengths.items()}
    return tuple(brief[key][1] for key in names)


def _initials(name: str, letters: int) -> str:
    words, number = _words(name)
    if len(words) < 2:
        return "".join(words)[: letters + 1] + number
    return "".join(word[:1].upper() + word[1:letters] for word in words[:3]) + number


def _words(name: str) -> tuple[list[str], str]:
    match = _NUMBERED.fullmatch(name.strip())
    assert match
    return [word for word in _SPACES.split(match[1]) if word], match[2]


def _forms(name: str) -> Iterator[tuple[str, ...]]:
    """From the whole name on one line down to its words' first few letters."""
    yield (name,)
    words, number = _words(name)
    if len(words) == 1 and not name.isascii():
        # Japanese has no spaces, and may break anywhere.
        half = math.ceil(len(words[0] + number) / 2)
        yield words[0][:half], words[0][half:] + number
    for letters in (99, 6, 4):
        cut = [word if len(word) <= letters + 1 else word[:letters] + "." for word in words] + [
            number
        ] * bool(number)
        yield (" ".join(cut),)
        if len(words) > 1:
            yield " ".join(cut[: len(words) // 2]), " ".join(cut[len(words) // 2 :])


@lru_cache(maxsize=2048)
def _fitted(name: str, least: str, room: tuple[int, int, int], scale: float) -> tuple[tuple[str, ...], int]:
    """The lines, and their height in pixels. `room` is a box's sides in pixels, and its turn in degrees."""
    across, along, turn = room
    cosine, sine = (abs(part(math.radians(turn))) for part in (math.cos, math.sin))
    for lines in (*_forms(name), (least,)):
        for size in _SIZES:
            pixels = round(size * scale)
            width, height = max(width_of(line, pixels, True) for line in lines), len(lines) * pixels * 0.95
            if width * cosine + height * sine <= across - 2 and width * sine + height * cosine <= along + 2:
                return lines, pixels
    return (least,), round(9 * scale)


def _room(
    table: Battlefield, regiment: Regiment, reserve: Formation | None, view: View
) -> tuple[Point, tuple[int, int, int]]:
    if regiment.garrison:
        piece = table.piece(regiment.garrison)
        side = math.sqrt(piece.outline.area) * view.zoom
        x, y = shapely.maximum_inscribed_circle(piece.outline).coords[0]
        return (x, y), (round(1.2 * side), round(side), 0)
    formation = reserve or table.formation(regiment)
    # An incomplete rear rank has no room, and the front has the type's mark.
    ranks = max(formation.count // formation.files, 1)
    depth, band = ranks * formation.stand[1], 0.16 * formation.stand[0]
    sides = round(formation.width * view.zoom), round((depth - band) * view.zoom)
    return formation.point(0, -(depth + band) / 2), (*sides, round(formation.pose.facing))


def _lettered(
    regiment: Regiment, lines: tuple[str, ...], pixels: int, at: Point, view: View, is_dimmed: bool
) -> Iterator[PlacedLabel]:
    base, ink = STANDS[regiment.side]
    plate = mixed(base, GRASS, 0.5 * is_dimmed) if regiment.garrison or regiment.broken else None
    x, y = view.to_pixel(at)
    for index, line in enumerate(lines):
        label = Label(
            at,
            line,
            mixed(ink, GRASS, 0.22 * is_dimmed),
            plate,
            pixels / view.scale,
            True,
            part_of=regiment.id,
        )
        box = Box(
            0, 0, round(width_of(line, pixels, True) + (0.6 * pixels if plate else 0)), round(1.3 * pixels)
        )
        yield PlacedLabel(
            label, line, pixels, box.centred((x, y + (index - (len(lines) - 1) / 2) * _LEADING * pixels))
        )


def _wounds(table: Battlefield, regiment: Regiment, view: View) -> PlacedLabel:
    """On the corner that is nearest the screen's top right."""
    corners = view.to_pixels(table.outline(regiment).convex_hull.boundary.coords).tolist()
    corner, pixels, text = (
        max(corners, key=lambda at: at[0] - at[1]),
        round(11 * view.scale),
        f"−{regiment.wounded}",
    )
    box = Box(0, 0, round(width_of(text, pixels, True) + 0.6 * pixels), round(1.4 * pixels)).centred(corner)
    return PlacedLabel(
        Label(view.to_table(corner), text, INK, WARN, 11, True, part_of=regiment.id), text, pixels, box
    )
