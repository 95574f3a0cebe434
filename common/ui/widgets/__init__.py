"""The parts that both games' windows and dialogs are made of."""
