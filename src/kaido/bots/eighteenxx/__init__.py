"""The bots of the 18xx games. `strategy` says how the parts fit together."""
