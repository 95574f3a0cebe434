"""The ways of reaching a loudspeaker, each behind the same interface."""
