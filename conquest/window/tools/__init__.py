"""One module or folder a tool. A module that defines `TOOL` is found by being here."""
