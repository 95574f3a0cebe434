"""Draws the games' sprites and icons. Needs Pillow: `python -m tools.sprites`."""
