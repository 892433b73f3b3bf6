"""Cards, events and prompts as plain text, in any of the game's languages."""
