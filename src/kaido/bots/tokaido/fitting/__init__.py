"""What makes `habit.json`, and the rivals that the bots are tried against."""
