"""What the Move and Charge tools are made of."""
