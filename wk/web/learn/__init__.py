"""Learning the game and looking things up."""
