"""What helps a player to reason: marks and selections, Radar, Hint and Review."""
