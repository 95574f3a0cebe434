"""Who is playing, each player's results, and the games that wait for them."""
