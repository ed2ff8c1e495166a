"""One file to a revision."""
