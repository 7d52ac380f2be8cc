"""The Armies tool."""
