"""Tokaido, by Antoine Bauza."""
