"""The stage beside the map: the card on show, the question and its options."""
