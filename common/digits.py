"""Whole numbers as a player types them."""

from collections.abc import Container


def whole_number(text: str, allowed: Container[int]) -> int | None:
    """None for anything but an allowed number. Spaces, as in "1 999", do not matter."""
    digits = "".join(text.split())
    return (
        int(digits) if digits.isdecimal() and len(digits) < 20 and int(digits) in allowed else None
    )


def without_percent(text: str) -> str:
    """Strip the percent sign from a text such as "150%"."""
    return text.strip().removesuffix("%").rstrip()
