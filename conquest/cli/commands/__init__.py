"""One module a command. `parsing.py` lists them."""
