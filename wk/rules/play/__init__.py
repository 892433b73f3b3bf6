"""The order of play: settings, set-up, rounds and turns."""
