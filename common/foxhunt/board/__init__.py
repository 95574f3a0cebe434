"""The board widget, how its cells look, and the bars around it."""
