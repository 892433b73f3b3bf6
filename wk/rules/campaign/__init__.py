"""What a campaign adds to a game: what its knights bring, and the homecoming."""
