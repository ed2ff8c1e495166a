"""Tokaido's bots: rules of thumb, and playouts by a habit learned in self-play."""
