"""How a dividend moves the share price, by Keith Thomasson's 18xx Rules Difference List."""
