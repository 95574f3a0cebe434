"""The game's side of sound: the playlist, its player and their settings."""
