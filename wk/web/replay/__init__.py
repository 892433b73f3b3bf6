"""Stepping through a game on the board."""
