"""Playing in the terminal: the sitting, and a picture of each game drawn from a seat's view."""
