"""Training the bots' value networks by self-play. It is not part of the wheel."""
