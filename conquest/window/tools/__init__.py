"""One module or folder a tool. `features.py` lists them."""
