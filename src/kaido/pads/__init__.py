"""Score pads and the banker, for games at a real table, on the games' own rules."""
