"""The files of 18xx.games: `replay` reads one, and `export` writes one."""
