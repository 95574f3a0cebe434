"""Summing up noisy measurements."""

from collections.abc import Sequence
from statistics import median, quantiles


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


def spread(values: Sequence[float]) -> str:
    """The median, and the range of the middle half."""
    low, middle, high = quantiles(values, n=4)
    return f"{middle:.1f} ({low:.1f}–{high:.1f})"


def ratio(values: Sequence[float], others: Sequence[float]) -> str:
    """Round by round, so that the machine's moods cancel out."""
    low, middle, high = quantiles([a / b for a, b in zip(values, others, strict=True)], n=4)
    return f"{middle:.2f}× ({low:.2f}–{high:.2f})"


def tail(values: Sequence[float]) -> str:
    p99 = quantiles(values, n=100, method="inclusive")[-1]
    return (
        f"median {median(values):.1f}, p99 {p99:.1f}, worst {max(values):.1f} ms of {len(values)}"
    )
