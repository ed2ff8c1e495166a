"""Self-play that fits the weights, and a pool of opponents to try them against."""
