"""Fox Hunt: find the hidden foxes by their bearings."""
