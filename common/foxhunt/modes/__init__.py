"""The ways of playing Fox Hunt. Each takes the player's actions and says what to draw."""
