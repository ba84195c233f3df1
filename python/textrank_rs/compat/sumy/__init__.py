"""A drop-in replacement for the TextRank and LexRank of sumy 0.13.0."""

# The release that this stands in for.
__version__ = "0.13.0"
