"""Keys and the wheel, the same on every system and layout."""
