"""Campaigns on the page: set-up, the homecoming, the story so far, and the next chapter."""
