"""The solo game with its Winners, and practice and the demo."""
