"""The choice between Red and Blue."""

from collections.abc import Callable
from functools import partial

from conquest.drawing import theme
from conquest.model import Side, Value
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button


def draw_sides(
    column: Column,
    id: str,
    chosen: Side,
    on_choose: Callable[[Side], object],
    label: Callable[[Side], Value] = term,
) -> None:
    """Two buttons with ids `<id>.<side>`, the chosen one in its side's colour."""
    column.buttons(
        *(
            Button(
                label(side),
                partial(on_choose, side),
                primary=side is chosen,
                id=f"{id}.{side}",
                fill=theme.SIDES[side] if side is chosen else None,
            )
            for side in Side
        )
    )
