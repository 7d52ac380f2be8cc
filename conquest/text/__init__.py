"""Rulings laid out for reading."""

from conquest.messages.catalogue import say
from conquest.messages.language import system_language
from conquest.text.report import Report, Row, Section, Tone, as_text

__all__ = ["Report", "Row", "Section", "Tone", "as_text", "say", "system_language"]
