"""The tape measure."""
