"""Photographs of a real table."""
