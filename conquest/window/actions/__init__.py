"""Menu entries and shortcuts. A module here defines `ACTIONS`, and may define `install(app)`."""
