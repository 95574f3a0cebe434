"""The players, their results and their unfinished games."""
