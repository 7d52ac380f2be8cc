"""The regiment first: its card, its actions and what they do. The window and phones both show these."""
