"""The sea referee's screens."""
