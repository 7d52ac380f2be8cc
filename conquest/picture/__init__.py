"""Tables and rulings as drawing primitives, and the painters that show them."""
