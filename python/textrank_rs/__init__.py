"""Language-independent extractive summarization."""
