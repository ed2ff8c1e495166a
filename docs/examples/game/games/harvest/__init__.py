"""Harvest: cards are turned up one by one, and each player may take three. The highest sum wins."""
