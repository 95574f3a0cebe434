"""The duel: two players take turns on one board."""
