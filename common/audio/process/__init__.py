"""The child process that makes all sound, and the game's connection to it."""
