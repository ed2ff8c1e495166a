"""An 18xx engine that reads a title's data."""
