"""A game in the window: its panel, the computer's turns, and the coach."""
