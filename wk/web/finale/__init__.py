"""A finale on the page: its board, its stations as a list, and what the blows did."""
