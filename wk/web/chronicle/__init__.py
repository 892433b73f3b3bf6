"""A finished game as a tale: its routes, turning points, fates and score, and their picture."""
