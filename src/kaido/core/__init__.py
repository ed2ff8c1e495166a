"""What every game shares: the `Game` interface, moves, rules, chance, records and errors."""
