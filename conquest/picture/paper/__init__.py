"""Pages, as PDF or PNG."""
