"""The record in a table file: the start as a table, and each step as what it changed."""
