"""L1 to L5: line of sight."""
