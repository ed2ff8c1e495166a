"""For each game, its moves as a fixed list of actions and its view as a fixed list of numbers.

Each module has `actions`, `named` and `observe`. Trained models depend on their order, so a change
to one needs a new version in the environment's name.
"""
