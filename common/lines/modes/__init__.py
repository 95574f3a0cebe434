"""The ways of playing Lines. Each takes actions and time, and says what to draw."""
