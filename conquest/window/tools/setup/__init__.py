"""The tools of the Agree table menu."""
