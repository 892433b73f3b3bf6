"""What every screen is made of: markup, pictures, cards and dice."""
