"""What one device keeps: saved games, the bin, packs and settings. See docs/saves.md."""
