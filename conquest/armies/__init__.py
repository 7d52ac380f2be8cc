"""Army lists and profile files, into the tray."""
