"""sumy's graph-based summarizers."""
