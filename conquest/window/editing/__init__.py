"""Moving, turning and reshaping things by hand."""
