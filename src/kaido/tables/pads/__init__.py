"""Pads that several phones share. Whoever has a pad's address may read and touch it."""
