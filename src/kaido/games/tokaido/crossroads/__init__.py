"""The Crossroads expansion: a file for each part of its rulebook."""
