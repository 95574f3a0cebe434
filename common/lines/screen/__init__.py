"""The 600×450 screen, and the parts that every mode draws on it."""
