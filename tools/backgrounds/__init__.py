"""Paints the twenty backgrounds of Lines. Each scene is a function of a seeded random source."""
