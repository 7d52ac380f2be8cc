"""Numbers as players read them."""


def number(value: float, decimals: int = 2) -> str:
    """At most so many decimals, without trailing zeros or a negative zero."""
    text = f"{round(value, decimals) + 0.0:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def inches(value: float, against: float | None = None) -> str:
    """A length that never looks equal to the limit it fell short of: 0.996″ is not shown as 1″."""
    decimals = 2
    if against is not None:
        decimals = next((n for n in (2, 3, 4) if round(value, n) != round(against, n)), 2)
    return number(value, decimals) + "″"
