"""Fitting the weights by self-play: `python -m kaido.bots.eighteenxx.fitting --help`."""
