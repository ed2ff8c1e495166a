"""What a table is: its seats, history and tokens, and what each caller is shown."""
