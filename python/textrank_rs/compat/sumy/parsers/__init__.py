"""sumy's parser for plain text."""
