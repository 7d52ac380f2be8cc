"""Scenarios, and making terrain fair."""
