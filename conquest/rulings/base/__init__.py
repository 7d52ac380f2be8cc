"""What all rulings share."""
