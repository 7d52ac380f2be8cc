"""Army lists, and the profiles of their regiments."""
