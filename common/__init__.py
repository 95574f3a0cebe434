"""Fox Hunt & Lines: the two games and what they share."""

__all__ = ["__version__"]

__version__ = "1.2.0"
