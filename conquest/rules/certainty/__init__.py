"""What a measured position leaves in doubt, and the measurement that would end it."""
