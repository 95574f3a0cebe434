"""Summing up noisy measurements, and printing them as tables for the manual."""

from collections.abc import Sequence


def table(*headings: str) -> None:
    """Begin a table in Markdown."""
    print()
    row(*headings)
    print("|" + "---|" * len(headings))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def percentile(values: Sequence[float], rank: float) -> float:
    """The value that `rank` percent of them do not exceed, interpolated between two neighbours."""
    ordered = sorted(values)
    below, part = divmod(rank * (len(ordered) - 1) / 100, 1)
    neighbours = ordered[int(below) : int(below) + 2]
    return neighbours[0] + part * (neighbours[-1] - neighbours[0])


def spread(values: Sequence[float], digits: int = 1, unit: str = "") -> str:
    """The median, and in brackets the range of the middle half."""
    low, middle, high = (f"{percentile(values, rank):.{digits}f}" for rank in (25, 50, 75))
    return f"{middle}{unit} ({low}–{high})"


def ratios(values: Sequence[float], others: Sequence[float]) -> list[float]:
    """Compared round by round, so that changes in the machine's speed cancel out."""
    return [value / other for value, other in zip(values, others, strict=True)]


def tail(values: Sequence[float]) -> str:
    """The median, the 99th percentile and the greatest."""
    return ", ".join(f"{percentile(values, rank):.1f}" for rank in (50, 99, 100))
