"""Illustrated scenes: which picture belongs where, who stands in it, and its markup."""
