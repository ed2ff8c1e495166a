"""Operating rounds: a corporation builds, runs, pays a dividend and buys trains."""
