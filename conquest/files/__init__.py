"""Files in and out. All validation happens here."""
