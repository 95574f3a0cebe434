"""Lines: steer falling pairs so that chips of one colour line up and burn."""
