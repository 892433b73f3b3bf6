"""The daily crossing: its screen, and what it adds to an ending."""
