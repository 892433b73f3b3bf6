"""The nouns of the game: card definitions, state, decisions and events, as plain typed data."""
