"""Exact chances, by counting every layout of foxes that fits the clues."""

from collections.abc import Generator
from math import comb

from .clues import Clue

_BUDGET = 150_000


def counting(clues: list[Clue]) -> Generator[None, None, dict[int, float] | None]:
    """Each cell's chance, by its bit's position, or None if that is too much work."""
    groups: dict[int, list[int]] = {}
    for i in range(100):
        if step := sum(1 << 8 * j for j, clue in enumerate(clues) if clue.cells >> i & 1):
            groups.setdefault(step, []).append(i)
    order: list[int] = []
    rest = list(groups)
    while rest:
        by_clue = [[s for s in rest if s >> 8 * j & 1] for j in range(len(clues))]
        order += min(filter(None, by_clue), key=len)
        rest = [s for s in rest if s not in order]
    guards = sum(128 << 8 * j for j in range(len(clues)))
    room = 2 * guards + sum(step * len(cells) for step, cells in groups.items())
    layers = [{guards + sum(clue.foxes << 8 * j for j, clue in enumerate(clues)): 1}]
    work = 0
    for step in order:
        size = len(groups[step])
        room -= step * size
        work += len(layers[-1]) * (size + 1)
        if work > _BUDGET:
            return None
        layer: dict[int, int] = {}
        for k in range(size + 1):
            yield
            for state, ways in layers[-1].items():
                state -= k * step
                if state & (room - state) & guards == guards:
                    layer[state] = layer.get(state, 0) + ways * comb(size, k)
        layers.append(layer)
    total = layers.pop()[guards]
    after = {guards: 1}
    result = {}
    for step in reversed(order):
        yield
        size, layer, foxes = len(groups[step]), layers.pop(), 0
        before: dict[int, int] = {}
        for k in range(size + 1):
            for state, ways in after.items():
                if (state := state + k * step) in layer:
                    before[state] = before.get(state, 0) + ways * comb(size, k)
                    foxes += k * ways * comb(size, k) * layer[state]
        result |= dict.fromkeys(groups[step], foxes / (total * size))
        after = before
    return result
