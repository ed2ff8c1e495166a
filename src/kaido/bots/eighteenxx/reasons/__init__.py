"""Why a plan is good, in a player's words. `plans.reason` is the entry point."""
