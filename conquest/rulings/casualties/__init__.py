"""R7 to R10: wounds, and being Broken or Shattered."""
