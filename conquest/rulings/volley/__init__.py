"""V1 to V5: the shots of a volley."""
