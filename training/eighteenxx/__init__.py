"""Training the railway bots: the recipe, self-play on the model, the policy, and the forecast."""
