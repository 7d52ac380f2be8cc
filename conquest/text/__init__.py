"""Rulings and messages in English or Japanese."""

from conquest.text.catalogue import say
from conquest.text.language import system_language
from conquest.text.report import Report, Row, Section, Tone, as_text

__all__ = ["Report", "Row", "Section", "Tone", "as_text", "say", "system_language"]
