"""Sharing the cupboard out: the pieces that each table keeps all day."""

from collections import Counter
from collections.abc import Callable
from random import Random

from conquest.events.file import FEWEST_PIECES, Event
from conquest.model import Battlefield, Keyword, Message, Piece
from conquest.setup.check.rules import FEWEST_OBSTRUCTING, MOST_GARRISONS, check_table

Kit = list[Piece]
# The most that A3 allows in pairs.
_FULL = 8
# How much less likely a table is to get more of a kind that it has.
_AGAIN = 0.02


def shortages(event: Event) -> tuple[Message, ...]:
    """What the cupboard lacks for the tables to pass A3. If nothing, `dealt` succeeds."""
    stock, tables, fewest = _stock(event), event.tables, event.fewest_pieces
    kits_left = []
    needed, have = FEWEST_OBSTRUCTING * tables, _usable(stock, tables, _obstructs)
    if have < needed:
        kinds = tuple(piece.label for piece in stock if _obstructs(piece))
        key = "event.short.obstructing" if kinds else "event.short.no_obstructing"
        values = {"short": needed - have, "needed": needed, "have": have, "each": FEWEST_OBSTRUCTING}
        kits_left.append(Message(key, kinds=kinds, **values))
    needed, have = fewest * tables, _usable(stock, tables)
    if have < needed:
        kits_left.append(
            Message("event.short.pieces", short=needed - have, needed=needed, have=have, each=fewest)
        )
        if have // tables >= FEWEST_PIECES[0]:
            kits_left.append(Message("event.short.fewer", count=have // tables))
    if not kits_left:
        return ()
    if have < stock.total():
        kits_left.append(Message("event.short.garrisons", most=MOST_GARRISONS))
    enough = (
        count
        for count in range(tables - 1, 0, -1)
        if _usable(stock, count) >= fewest * count
        and _usable(stock, count, _obstructs) >= FEWEST_OBSTRUCTING * count
    )
    if count := next(enough, 0):
        kits_left.append(Message("event.short.enough_for", count=count))
    return *kits_left, *unusable(event)


def unusable(event: Event) -> tuple[Message, ...]:
    """Why any preset stays in the cupboard: it fails the table check wherever it stands."""
    return tuple(
        Message("event.unusable", name=preset.label, cause=finding.reason.message)
        for preset, count in event.terrain.items()
        for finding in check_table(Battlefield(terrain=(preset,)))[:1]
        if count
    )


def dealt(event: Event, random: Random) -> list[Kit]:
    """A kit for each table, in like pairs as far as the cupboard allows. What matters most comes first."""
    return _Dealer(event, random, thrifty=False).kits() or _Dealer(event, random, thrifty=True).kits()


def _stock(event: Event) -> Counter[Piece]:
    """The club's pieces in order of id, so that the order of the file changes nothing."""
    presets = sorted(event.terrain, key=lambda preset: preset.id)
    return +Counter(
        {
            preset: event.terrain[preset]
            for preset in presets
            if not check_table(Battlefield(terrain=(preset,)))
        }
    )


def _obstructs(piece: Piece) -> bool:
    return Keyword.OBSTRUCTING in piece.keywords


def _is_hill(piece: Piece) -> bool:
    return Keyword.ELEVATED in piece.keywords


def _is_forest(piece: Piece) -> bool:
    """Cover that is tall enough for any regiment, as a field is not."""
    return Keyword.COVER in piece.keywords and piece.size >= 3


def _usable(stock: Counter[Piece], tables: int, wanted: Callable[[Piece], bool] = bool) -> int:
    garrisons = sum(count for piece, count in stock.items() if wanted(piece) and piece.garrison)
    others = sum(count for piece, count in stock.items() if wanted(piece) and not piece.garrison)
    return others + min(garrisons, MOST_GARRISONS * tables)


class _Dealer:
    """Goes round the tables two pieces at a time, there and back, so that the last are not always last.

    Each table gets a hill and a forest before more of anything, and a garrison only after that.

    A `thrifty` one deals garrisons first, even odd ones, as the last tables may have no room for them.
    """

    def __init__(self, event: Event, random: Random, thrifty: bool) -> None:
        self._event, self._random, self._thrifty = event, random, thrifty
        self._left = _stock(event)

    def kits(self) -> list[Kit]:
        """Empty if the pieces ran out."""
        tables, fewest = self._event.tables, self._event.fewest_pieces
        spare = _usable(self._left, tables) - fewest * tables
        # While there are pieces to spare, an odd number is made even.
        sizes = [fewest + (fewest % 2 and table < spare) for table in range(tables)]
        kits: list[Kit] = [[] for _ in sizes]
        for goal in range(2, _FULL + 1, 2):
            for kit, size in list(zip(kits, sizes, strict=True))[:: -1 if goal % 4 == 0 else 1]:
                while len(kit) < min(goal, size):
                    if not (choices := self._allowed(kit, 1)):
                        return []
                    self._take(
                        kit, self._best(kit, choices, is_odd_one=len(kit) == size - 1 and size % 2 == 1)
                    )
        for goal in range(2, _FULL + 1, 2):
            for kit in (kit for kit in kits if len(kit) + 2 in (goal - 1, goal)):
                if choices := self._allowed(kit, 2):
                    self._take(kit, pair := self._best(kit, choices))
                    self._take(kit, pair)
        return kits

    def _allowed(self, kit: Kit, copies: int) -> list[Piece]:
        has_room = sum(bool(piece.garrison) for piece in kit) + copies <= MOST_GARRISONS
        return [
            preset
            for preset, count in self._left.items()
            if count >= copies
            and (has_room or not preset.garrison)
            and (len(kit) >= FEWEST_OBSTRUCTING or _obstructs(preset))
        ]

    def _best(self, kit: Kit, choices: list[Piece], is_odd_one: bool = False) -> Piece:
        has_hill, has_forest = any(map(_is_hill, kit)), any(map(_is_forest, kit))
        lacks_cover = not any(Keyword.COVER in piece.keywords for piece in kit)

        def merit(preset: Piece) -> tuple[bool, ...]:
            left = self._left[preset]
            return (
                self._thrifty and bool(preset.garrison),
                kit.count(preset) % 2 == 1,
                bool(len(kit) % 2) and preset.keywords == kit[-1].keywords,
                _is_hill(preset) and not has_hill,
                _is_forest(preset) and not has_forest,
                left % 2 == 1 if is_odd_one or len(kit) % 2 else left >= 2,
                # The hills and forests that are left are for tables that have none.
                not (_is_hill(preset) or _is_forest(preset)),
                lacks_cover and Keyword.COVER in preset.keywords,
            )

        best = max(map(merit, choices))
        choices = [preset for preset in choices if merit(preset) == best]
        weights = [self._left[preset] * (_AGAIN if preset in kit else 1) for preset in choices]
        return self._random.choices(choices, weights)[0]

    def _take(self, kit: Kit, preset: Piece) -> None:
        kit.append(preset)
        self._left[preset] -= 1
