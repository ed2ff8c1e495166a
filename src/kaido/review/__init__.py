"""A game judged move by move. `reviewing` does the work, and `shapes` says what comes of it."""
