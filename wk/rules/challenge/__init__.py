"""What a knight faces: cards, threats, tests and fights."""
