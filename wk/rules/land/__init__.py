"""Australia: driving, exploring, camps and cities."""
