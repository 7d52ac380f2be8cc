"""Reading, straightening, locating and sending photographs."""
