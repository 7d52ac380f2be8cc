"""The Move tool."""
