"""Messages in both languages, and how they reach the user."""
