"""Stands and lengths as players can find them on the models."""

from conquest.model import Battlefield, Formation, Inches, Message, Regiment, Value
from conquest.model.measuring import MM
from conquest.rulings.base.arcs import Arc, stands_on


def length_words(inches: float) -> Message:
    return Message("ask.length", inches=Inches.limit(inches), mm=str(round(inches / MM)))


def stands_words(
    table: Battlefield, id_: str, stands: tuple[int, ...], every: bool, face: Arc | None = None
) -> Value:
    """No `stands` means the whole thing. Those that make up the `face` are named as that."""
    thing = table.thing(id_)
    if isinstance(thing, Regiment) and thing.garrison:
        return table.piece(thing.garrison).label
    if not (stands and isinstance(thing, Regiment) and thing.all_stands > 1):
        return thing.label
    formation, how = table.formation(thing), "every" if every else "any"
    if len(stands) > 1 and face and stands == stands_on(formation, face):
        return Message(f"ask.stands.{how}.face", name=thing.label, face=Message(f"arc.{face}"))
    if len(stands) == thing.all_stands:
        return Message(f"ask.stands.{how}", name=thing.label)
    places = tuple(_place(formation, stand) for stand in stands)
    return Message(
        f"ask.stands.{how}.of" if len(stands) > 1 else "ask.stand", name=thing.label, places=places
    )


def _place(formation: Formation, stand: int) -> Message:
    """Left and right are the regiment's own."""
    rank = formation.places[stand].rank
    beside = [other for other, place in enumerate(formation.places) if place.rank == rank]
    index = beside.index(stand)
    names = {0: "left", len(beside) - 1: "right"} if len(beside) > 1 else {0: "only"}
    name = "centre" if (index, len(beside)) == (1, 3) else names.get(index, "nth")
    file = Message(f"ask.place.{name}", n=index + 1)
    if formation.ranks == 1:
        return file
    return Message("ask.place.rank" if rank else "ask.place.front", file=file, rank=rank + 1)
