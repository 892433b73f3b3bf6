"""The languages that the tests hold to be complete. Any other may still fall back on English."""

LANGUAGES = ("en", "pl")
