"""From a string to its sentences and their terms. Nothing here knows of graphs."""
