"""Rulings and messages in English or Japanese."""

from conquest.model import BadInput
from conquest.text.catalogue import say
from conquest.text.language import system_language
from conquest.text.report import Report, Row, Section, Tone, as_text

BadInput.wording = lambda message: say(message, "en")

__all__ = ["Report", "Row", "Section", "Tone", "as_text", "say", "system_language"]
