"""A game with its seats, kept on disk so that it can be resumed."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from conquest.files.disk import write_making_folder
from conquest.model import BadInput, Message
from conquest.paths import user_folder
from korsar.actions import Action, Turn
from korsar.cards import DECK, Card
from korsar.game import Options, State

Seat = Literal["person", "random", "thumb", "search"]


@dataclass
class Match:
    """`cards` is the deck as it was shuffled."""

    seats: list[Seat]
    teams: bool
    options: Options
    cards: list[Card]
    state: State = field(init=False)

    def __post_init__(self) -> None:
        self.state = State(len(self.seats), self.cards, self.teams, self.options)


class _Saved(BaseModel):
    """The deal and the moves, not a seed, so that it replays under any shuffling routine."""

    format: Literal[1]
    seats: list[Seat]
    teams: bool
    options: Options
    cards: list[Card]
    actions: list[Action]


def store(match: Match) -> None:
    actions = [entry.action for entry in match.state.log if isinstance(entry, Turn)]
    saved = _Saved(
        format=1,
        seats=match.seats,
        teams=match.teams,
        options=match.options,
        cards=match.cards,
        actions=actions,
    )
    write_making_folder(_file(), saved.model_dump_json().encode())


def resume() -> Match | None:
    """The stored game, if there is one. One that cannot be read is set aside, and `BadInput` says where."""
    if not _file().is_file():
        return None
    try:
        saved = _Saved.model_validate_json(_file().read_bytes())
        if sorted(saved.cards) != sorted(DECK):
            raise ValueError("not the 78 cards")
        match = Match(saved.seats, saved.teams, saved.options, saved.cards)
        for action in saved.actions:
            match.state.apply_action(action)
    except ValueError as error:
        kept = _file().replace(_file().with_suffix(".unreadable.json"))
        raise BadInput(Message("korsar.unreadable", path=str(kept))) from error
    return match


def _file() -> Path:
    return user_folder() / "korsar.json"
