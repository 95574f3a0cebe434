"""Stages: fixed fields to clear in as few moves as possible."""

from .rules import Stage

__all__ = ["stages"]


def stages() -> list[Stage]:
    """The stages in the order of their numbers. A mistake in their file raises ValueError."""
    from .file_format import load  # a launch needs this package only for the players' results

    found, mistakes = load()
    if mistakes:
        raise ValueError("\n".join(map(str, mistakes)))
    return found
