"""The March out tool."""
