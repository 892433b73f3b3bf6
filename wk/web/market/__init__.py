"""Where a knight spends goods: the stall of a barter, and the ships for charter."""
