"""The classic look, and the window parts that both games use."""
