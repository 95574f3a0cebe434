"""The ways of playing Lines. Each takes keys and time, and says what to draw."""
