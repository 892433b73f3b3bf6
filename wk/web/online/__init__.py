"""Online tables as a player sees them. A browser fetches this only when a table is opened."""
