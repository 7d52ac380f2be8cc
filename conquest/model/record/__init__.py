"""The record of a game: its steps, and the rulings that were pinned to them."""

from conquest.model.record.pins import PinnedRuling, Trace
from conquest.model.record.steps import IN_PLAY, Did, LineOfPlay, Position, Record, Step

__all__ = ["IN_PLAY", "Did", "LineOfPlay", "PinnedRuling", "Position", "Record", "Step", "Trace"]
