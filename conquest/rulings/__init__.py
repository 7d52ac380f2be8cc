"""A folder for each ruling. `questions` lists them, and `answering` answers any."""
