"""Whether a verdict survives the errors, and what to measure if not."""
