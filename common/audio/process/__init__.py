"""The child processes that play the music and the effects, and the game's links to them."""
