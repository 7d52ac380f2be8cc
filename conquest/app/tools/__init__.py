"""One module a tool. Each defines `TOOL`, and is found by being here."""
