"""What every rule stands on: the table, effects, conditions, decks, stories and luck."""
