"""Phones at the table. Imported only once a table is shared."""
