"""Waste Knights: Beyond the Horizon, an unofficial edition."""
