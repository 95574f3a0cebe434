"""What Fox Hunt keeps in records.dat, and the sessions that keep it. No widgets."""
