"""Puzzles in the window: the mode, its panel and its hints."""
