"""What Lines keeps in the data folder, and the sessions that keep it. No widgets."""
