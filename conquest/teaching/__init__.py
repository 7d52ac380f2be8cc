"""Judging lessons, and dealing practice."""
