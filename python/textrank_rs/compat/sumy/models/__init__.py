"""sumy's document model."""
