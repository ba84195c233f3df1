"""The pure-Python backend: the fallback, and the oracle that the Rust core is tested against."""
