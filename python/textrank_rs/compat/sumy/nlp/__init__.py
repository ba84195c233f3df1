"""sumy's tokenizer and stemmers."""
