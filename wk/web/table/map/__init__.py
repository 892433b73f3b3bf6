"""The map in the middle of the table: the printed board and the pieces on it."""
