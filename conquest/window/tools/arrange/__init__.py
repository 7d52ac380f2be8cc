"""The Arrange tool, and its inspector."""
