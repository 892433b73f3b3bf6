"""A game in play: the board, the sheets and the stage."""
