"""Reading a player's picture file safely, whatever its size."""
