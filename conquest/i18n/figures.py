"""Numbers as players read them."""

# M1: lengths that differ by no more than this are equal.
EQUAL = 0.001


def number(value: float, decimals: int = 2) -> str:
    """At most so many decimals, without trailing zeros or a negative zero."""
    text = f"{round(value, decimals) + 0.0:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def inches(value: float, against: float | None = None) -> str:
    """A length on the right side of its limit: 0.996″ is not shown as 1″. By M1, 1.0004″ is."""
    if against is None:
        return number(value) + "″"
    if abs(value - against) <= EQUAL:
        return number(against, 3) + "″"
    return number(value, 2 if round(value, 2) != round(against, 2) else 3) + "″"
