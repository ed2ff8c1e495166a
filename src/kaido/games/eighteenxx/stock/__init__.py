"""Buying and selling: the opening draft or auction, stock rounds and the market."""
