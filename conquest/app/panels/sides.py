"""The choice between Red and Blue."""

from collections.abc import Callable
from functools import partial

from conquest.model import Side, Value
from conquest.picture import theme
from conquest.text.terms import term
from conquest.ui.column import Column
from conquest.ui.controls import Button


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
