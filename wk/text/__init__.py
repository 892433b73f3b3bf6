"""Cards, events and prompts as plain text, in English and Polish."""
