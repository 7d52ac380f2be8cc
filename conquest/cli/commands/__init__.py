"""One module a command. Each defines `COMMAND`, and is found by being here."""
