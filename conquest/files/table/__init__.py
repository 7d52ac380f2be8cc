"""Tables, presets and scenarios."""
