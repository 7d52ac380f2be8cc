"""The Photo tool."""
