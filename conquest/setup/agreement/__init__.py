"""Agreeing a table."""
