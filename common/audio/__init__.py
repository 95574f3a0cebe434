"""The playlist and its player."""
