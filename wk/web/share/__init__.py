"""Sharing a game by link, and opening one."""
