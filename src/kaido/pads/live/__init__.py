"""Pads that are kept during a game, touch by touch."""
