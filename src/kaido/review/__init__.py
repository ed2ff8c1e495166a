"""A game judged move by move. `reviewing` does the work, and `schemas` says what comes of it."""
