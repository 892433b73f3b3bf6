"""The sea: ships, charters, voyages and the far destinations."""
